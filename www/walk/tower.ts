// A nested word's pictures, and the level of it that the reader has chosen.

import type { Scene } from '../engine';
import { WHOLE } from '../pictures/stage';
import { NO_LEVEL, params } from './params';

/** Whether the tower takes the place of the quotient and the cover. */
export const showsTower = (scene?: Scene) =>
  !!scene?.tower && !(scene.cover && params.picture.value === 'cover');

export function chosenLevel(scene?: Scene) {
  const level = params.level.value;
  return showsTower(scene) && scene?.tower?.bands[level] ? level : undefined;
}

/** Chooses a level, or none. The zooms and the phase belong to the level before. */
export function chooseLevel(level = NO_LEVEL) {
  if (level === params.level.value) return;
  params.towerZoom.set(0);
  params.levelZoom.set(WHOLE);
  params.phase.set('');
  params.level.set(level);
}

/** The pieces that the chosen level watches, and those of them that the level below does not. */
export function watchedPieces(scene: Scene) {
  const level = chosenLevel(scene);
  if (level === undefined) return {};
  const [watched, below] = [level, level - 1].map((i) => scene.tower?.bands[i]?.level?.watched);
  return { watched, added: watched?.filter((piece) => !below?.includes(piece)) };
}
