// Positions as the engine reads them.
import type { Board, Position } from '../engine/pkg/hamlift';
import { range } from '../ui/format';

export const boardTitle = ({ kind, rows, cols }: Board) =>
  `${rows} × ${cols}${kind === 'flat' ? '' : ` ${kind}`}`;

export const positionText = ({ board: { rows, cols }, tiles }: Position) =>
  range(rows)
    .map((row) => tiles.slice(row * cols, (row + 1) * cols).join(' '))
    .join('/');

/** The position with the contents of two cells exchanged. */
export function swapped({ board, tiles }: Position, a: number, b: number): Position {
  return { board, tiles: tiles.map((tile, cell) => (cell === a ? tiles[b] : cell === b ? tiles[a] : tile)) };
}
