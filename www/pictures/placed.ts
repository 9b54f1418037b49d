// What a puzzle is drawn from, laid flat or as a solid.
import type { GridShape } from '../puzzle/names';
import type { Pieces } from './pieces';

export interface PuzzleProps {
  board: GridShape;
  /** The tile in each cell, in reading order; 0 is the blank, and like tiles have one number. */
  tiles: ArrayLike<number>;
  /** Tiles, by number, to draw attention to. */
  marked?: readonly number[];
  /** Tiles, by number, to play down. */
  dimmed?: readonly number[];
  /** How long a slide takes, in ms. */
  pace?: number;
  /** A cell was clicked, or chosen with the keyboard. */
  onTile?(cell: number): void;
  /** The cells that `onTile` is for; all of them by default. */
  active?: readonly number[];
  /** One cell was dragged onto another. */
  onSwap?(from: number, to: number): void;
  /** Drawn over the grid, where cell (row, col) is the square of side 100 at (100 col, 100 row). */
  overlay?: preact.ComponentChildren;
  /** Leaves out the cylinder or torus of a wrapped board. */
  flat?: boolean;
  /** How far the cylinder or torus is turned, in degrees, and where a drag left it. */
  turn?: number;
  onTurn?(degrees: number): void;
}

/** What both drawings need: `places` has the column and the row of each piece, fractional in a slide. */
export interface Placed extends PuzzleProps {
  places: ArrayLike<number>;
  pieces: Pieces;
}

/** Where a place on the board is seen again, beyond each of its glued sides. */
export function acrossSeams({ kind, rows, cols }: GridShape, x: number, y: number) {
  if (kind === 'flat') return [];
  const twisted = kind === 'mobius' || kind === 'klein' ? rows - 1 - y : y;
  const beside = [
    [x - cols, twisted],
    [x + cols, twisted],
  ];
  return kind === 'torus' || kind === 'klein' ? [...beside, [x, y - rows], [x, y + rows]] : beside;
}
