// A state of a scene's space: as a board, a twisty puzzle, beads, or a permutation's bars.

import type { Scene } from '../engine';
import { Permutation } from '../pictures/permutation';
import type { PuzzleProps } from '../pictures/placed';
import { Puzzle } from '../pictures/puzzle';
import { NOUNS } from '../puzzle/names';
import { lazy } from '../ui/lazy';

const Twisty = lazy(() => import('../pictures/twisty'));
const Beads = lazy(() => import('../pictures/beads'));
const AnyBoard = lazy(() => import('../puzzle/any-board'));

interface Props extends Omit<PuzzleProps, 'board' | 'tiles' | 'dimmed'> {
  scene: Scene;
  /** As the engine labels a state. */
  tiles: readonly number[];
  /** The only tiles, or points, to show in full, and those of them to draw attention to. */
  watched?: readonly number[];
  added?: readonly number[];
  /** The turn of a twisty puzzle that led here from the state shown before. */
  twist?: string;
  /** Shows a group's state as beads, even if they all differ. */
  beads?: boolean;
}

export function StatePicture({ scene, tiles, watched, added, twist, beads, ...props }: Props) {
  const { grid, figure, surface } = scene;
  const first = Math.min(...tiles);
  const areAlike = new Set(tiles).size < tiles.length;
  // With products from left to right, the labels say where each point is, and not what is at each place.
  const isInverse = !!scene.spec.options.leftToRight && !areAlike;
  if (surface) {
    const shown = isInverse ? tiles.map((_, i) => tiles.indexOf(i + first) + first) : tiles;
    return <Twisty surface={surface} tiles={shown} watched={watched} twist={twist} pace={props.pace} />;
  }
  const among = (pieces: readonly number[]) =>
    tiles.filter((tile, i) => pieces.includes(isInverse ? i + first : tile));
  const inFull = watched && among(watched);
  const dimmed = inFull && tiles.filter((tile) => !inFull.includes(tile));
  const shown = { ...props, tiles, dimmed, marked: added ? among(added) : props.marked };
  if (grid) return <Puzzle {...shown} board={grid} />;
  if (figure) return <AnyBoard {...shown} figure={figure} />;
  return beads || areAlike ? <Beads {...shown} /> : <Permutation {...shown} />;
}

/** What the picture of a state is called. */
export function nounOf({ grid, figure, surface, start }: Scene) {
  if (surface) return surface.puzzle.replace(/:.*/, '');
  if (grid || figure) return NOUNS[grid?.kind ?? 'flat'];
  return new Set(start.state.tiles).size < start.state.tiles.length ? 'beads' : 'permutation';
}
