// Boards and positions as the engine reads them.
import type { Board, Position } from '../engine/pkg/hamlift';
import { range } from '../ui/format';

export const boardName = ({ kind, rows, cols }: Board) => `${kind}:${rows}x${cols}`;

export const boardTitle = ({ kind, rows, cols }: Board) =>
  `${rows} × ${cols}${kind === 'flat' ? '' : ` ${kind}`}`;

export function parseBoard(name: string): Board | undefined {
  const [, kind, rows, cols] = /^(flat|cylinder|torus):([1-9]|1[0-6])x([1-9]|1[0-6])$/.exec(name) ?? [];
  return kind && +rows * +cols > 1 ? { kind: kind as Board['kind'], rows: +rows, cols: +cols } : undefined;
}

export const positionText = ({ board: { rows, cols }, tiles }: Position) =>
  range(rows)
    .map((row) => tiles.slice(row * cols, (row + 1) * cols).join(' '))
    .join('/');

/** The position with the contents of two cells exchanged. */
export function swapped({ board, tiles }: Position, a: number, b: number): Position {
  return { board, tiles: tiles.map((tile, cell) => (cell === a ? tiles[b] : cell === b ? tiles[a] : tile)) };
}
