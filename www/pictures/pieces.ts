// Pieces that look alike, told apart so that each can be seen to move.
import { useMemo, useRef } from 'preact/hooks';
import { range } from '../ui/format';

export interface Pieces {
  /** By piece. They are numbered in the order of their looks, so a board's blank is piece 0. */
  looks: number[];
  cellOf: number[];
  /** The looks that more than one piece has. */
  shared: Set<number>;
}

/** Follows each piece from one arrangement to the next. It stays where it is for as long as it can. */
export function usePieces(shown: ArrayLike<number>): Pieces {
  const last = useRef<Pieces>(undefined);
  last.current = useMemo(() => follow(shown, last.current), [Array.prototype.join.call(shown)]);
  return last.current;
}

function follow(shown: ArrayLike<number>, before?: Pieces): Pieces {
  const byLook = range(shown.length).sort((a, b) => shown[a] - shown[b]);
  const looks = byLook.map((cell) => shown[cell]);
  const shared = new Set(looks.filter((look, piece) => look === looks[piece - 1]));
  if (shared.size === 0 || String(before?.looks) !== String(looks) || !before)
    return { looks, cellOf: byLook, shared };
  const stays = (cell: number, piece: number) => shown[cell] === looks[piece];
  const taken = new Set(before.cellOf.filter(stays));
  const free = byLook.filter((cell) => !taken.has(cell));
  const cellOf = before.cellOf.map((cell, piece) => (stays(cell, piece) ? cell : (free.shift() as number)));
  return { looks, cellOf, shared };
}

const PAINTS = 8;

/** The class that gives a look its colour. */
export const paint = (look: number) => `painted paint-${look % PAINTS}`;

interface Emphasis {
  marked?: readonly number[];
  dimmed?: readonly number[];
}

/** The classes of a piece with this look. */
export const lookClasses = (look: number, { shared }: Pieces, { marked, dimmed }: Emphasis) =>
  [shared.has(look) && paint(look), marked?.includes(look) && 'marked', dimmed?.includes(look) && 'dimmed']
    .filter(Boolean)
    .join(' ');
