// A sliding puzzle of any shape, from a plain array of tiles.
import { useMemo } from 'preact/hooks';
import type { Board } from '../engine/pkg/hamlift';
import { useTween } from '../ui/tween';
import { Grid } from './grid';
import { Surface } from './surface';

export interface PuzzleProps {
  board: Board;
  /** The tile in each cell, in reading order; 0 is the blank. */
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

/** What both drawings need: `places` has the column and the row of each tile, fractional in a slide. */
export interface Placed extends PuzzleProps {
  places: ArrayLike<number>;
  cellOf: number[];
}

export function Puzzle(props: PuzzleProps) {
  const { board, tiles, pace = 200 } = props;
  const { rows, cols, kind } = board;
  const [target, cellOf] = useMemo(() => {
    const cellOf: number[] = [];
    for (let cell = 0; cell < tiles.length; cell++) cellOf[tiles[cell]] = cell;
    return [Array.from(cellOf).flatMap((cell = 0) => [cell % cols, Math.floor(cell / cols)]), cellOf];
  }, [cols, Array.prototype.join.call(tiles)]);

  const places = useTween(target, pace, (shown) => {
    // Across a seam the short way is out at one edge and in at the other.
    const from = target.map((to, i) => {
      const size = i % 2 ? rows : cols;
      const wraps = i % 2 ? kind === 'torus' : kind !== 'flat';
      const gap = shown[i] - to;
      return wraps && Math.abs(gap) > size / 2 ? shown[i] - Math.sign(gap) * size : shown[i];
    });
    const moving = cellOf.filter(
      (_, t) => from[2 * t] !== target[2 * t] || from[2 * t + 1] !== target[2 * t + 1],
    );
    return moving.length <= Math.max(rows, cols, 3) ? from : undefined;
  });

  const placed = { ...props, places, cellOf };
  const solid = kind !== 'flat' && !props.flat && cols > 1 && rows * cols <= 36;
  return (
    <div class="puzzle" data-tiles={Array.prototype.join.call(tiles, ' ')}>
      {solid && <Surface {...placed} />}
      <Grid {...placed} />
    </div>
  );
}
