// A state of a scene's space: as a board, a cube, or a permutation's bars.
import type { Scene } from '../engine';
import type { SceneSummary } from '../engine/pkg/hamlift';
import { Permutation } from '../pictures/permutation';
import type { PuzzleProps } from '../pictures/placed';
import { Puzzle } from '../pictures/puzzle';
import { lazy } from '../ui/lazy';

const Cube = lazy(async () => ({ default: (await import('../tower/cube')).Cube }));

interface Props extends Omit<PuzzleProps, 'board' | 'tiles' | 'dimmed' | 'marked'> {
  scene: Scene;
  /** As the engine labels a state. */
  tiles: readonly number[];
  /** The only tiles, or points, to show in full, and those of them to draw attention to. */
  watched?: readonly number[];
  added?: readonly number[];
  /** The turn of a cube that led here from the state shown before. */
  twist?: string;
}

/** Where each point lies, if the space is a cube's. */
export const cubeStickers = ({ stickers }: SceneSummary) =>
  new Set(stickers?.map(({ face }) => face)).size === 6 ? stickers : undefined;

export function StatePicture({ scene, tiles, watched, added, twist, ...props }: Props) {
  const [board, stickers] = [scene.summary.board, cubeStickers(scene.summary)];
  const first = Math.min(...tiles);
  // With products from left to right, the labels say where each point is, and not what is at each place.
  const isInverse = !board && scene.spec.options.leftToRight;
  if (stickers) {
    const shown = isInverse ? tiles.map((_, i) => tiles.indexOf(i + first) + first) : tiles;
    return <Cube stickers={stickers} tiles={shown} watched={watched} twist={twist} pace={props.pace} />;
  }
  const among = (pieces: readonly number[]) =>
    tiles.filter((tile, i) => pieces.includes(isInverse ? i + first : tile));
  const inFull = watched && among(watched);
  const [dimmed, marked] = [inFull && tiles.filter((tile) => !inFull.includes(tile)), added && among(added)];
  return board ? (
    <Puzzle {...props} board={board} tiles={tiles} dimmed={dimmed} marked={marked} />
  ) : (
    <Permutation images={tiles} dimmed={dimmed} marked={marked} pace={props.pace} />
  );
}
