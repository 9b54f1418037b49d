// The colours of a twisty puzzle.
import type { Surface } from '../engine/pkg/hamlift';

const FILLS = {
  white: '#fafaf7',
  green: '#17b35b',
  red: '#e3262f',
  yellow: '#ffdc1f',
  blue: '#1f6fe5',
  orange: '#ff8a1a',
  purple: '#8a3ffc',
  grey: '#9aa0ac',
  cream: '#f5ecb0',
  pink: '#ff9ad0',
  lime: '#9be03a',
  sky: '#7fd3f7',
  unwatched: '#565c6b',
};

export type Colour = keyof typeof FILLS;

export const fillOf = (colour: Colour) => FILLS[colour];

/** By face, as the World Cube Association's scrambles show them. */
const SCHEMES: Record<string, Record<string, Colour>> = {
  cube: { U: 'white', R: 'red', F: 'green', D: 'yellow', L: 'orange', B: 'blue' },
  pyraminx: { F: 'green', L: 'red', R: 'blue', D: 'yellow' },
  megaminx: {
    ...{ U: 'white', F: 'green', L: 'purple', BL: 'yellow', BR: 'blue', R: 'red' },
    ...{ FL: 'sky', DL: 'orange', B: 'lime', DR: 'pink', FR: 'cream', D: 'grey' },
  },
};

export const schemeOf = ({ puzzle }: Surface) => SCHEMES[puzzle] ?? SCHEMES.cube;

/** By patch, the face whose colour it shows. `tiles` has the sticker at each point, from 1. */
export function facesShown({ patches }: Surface, tiles: ArrayLike<number>) {
  const homes: string[] = [];
  for (const { point, face } of patches) if (point !== undefined) homes[point] = face;
  return patches.map(({ point, face }) => (point === undefined ? face : homes[tiles[point] - 1]));
}

export const meanOf = (corners: readonly (readonly number[])[]) =>
  corners[0].map((_, axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);

/** A polygon drawn in by `margin`, so that the puzzle's body shows round a sticker. */
export function inset(corners: readonly (readonly number[])[], margin: number) {
  const middle = meanOf(corners);
  const toSide = (corner: readonly number[], i: number) =>
    Math.hypot(...meanOf([corner, corners[(i + 1) % corners.length]]).map((c, axis) => c - middle[axis]));
  const share = Math.max(0.4, 1 - margin / Math.min(...corners.map(toSide)));
  return corners.map((corner) => corner.map((c, axis) => middle[axis] + share * (c - middle[axis])));
}

/** How the puzzle must be held for the names of its moves to be true. */
export function gripOf({ puzzle }: Surface) {
  if (/^cube:\d*[02468]$/.test(puzzle))
    return 'Hold the yellow, blue and orange corner at the back, on the left, with its yellow down.';
  if (puzzle === 'skewb') return 'Hold the white, green and red corner towards you, with its white up.';
  return puzzle === 'pyraminx' ? 'Hold yellow down and green in front.' : 'Hold white up and green in front.';
}
