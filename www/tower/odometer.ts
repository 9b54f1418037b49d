// Places on the bands of a tower: from a move of the word down to each band, and from one band back up.
import type { Band as GivenBand, TowerFigure } from '../engine/pkg/hamlift';

export interface Piece {
  start: bigint;
  states: bigint;
  /** The place of its first state on the band below. */
  first?: bigint;
  backwards: boolean;
  sheet?: number;
  splice?: string;
}

export interface Band extends Omit<GivenBand, 'moves' | 'pieces' | 'name'> {
  name: string;
  moves: bigint;
  pieces: Piece[];
  /** The sheets that its pieces are on. The proof counts only those that the word reaches. */
  sheets: number;
}

/** Where a band's playhead stands. A band has none while the walk is on no copy of it. */
export type Reading = { place: bigint; piece?: Piece } | undefined;

const exact = new WeakMap<TowerFigure, Band[]>();

/** The bands from the first up, with their counts as bigints. */
export function bandsOf(figure: TowerFigure): Band[] {
  const bands =
    exact.get(figure) ??
    figure.bands.map(({ name, moves, pieces, ...rest }) => ({
      ...rest,
      name: name ?? 'word',
      moves: BigInt(moves),
      sheets: new Set(pieces.map(({ sheet }) => sheet)).size,
      pieces: pieces.map(({ start, states, first, ...rest }) => ({
        ...rest,
        start: BigInt(start),
        states: BigInt(states),
        first: first === undefined ? undefined : BigInt(first),
      })),
    }));
  exact.set(figure, bands);
  return bands;
}

/** `part / whole`, to nine figures, however large both are. */
export const ratio = (part: bigint, whole: bigint) => Number((part << 30n) / (whole || 1n)) / 2 ** 30;

/** That fraction of `whole`, rounded down. */
export const share = (fraction: number, whole: bigint) =>
  (BigInt(Math.floor(fraction * 2 ** 30)) * whole) >> 30n;

export const within = (value: bigint, low: bigint, high: bigint) =>
  value < low ? low : value > high ? high : value;

const holds = ({ start, states }: Piece, place: bigint) => start <= place && place < start + states;

/** The places that a piece covers on the band below: the least, and one past the greatest. */
export const covered = ({ states, backwards }: Piece, first: bigint) =>
  backwards ? [first - states + 1n, first + 1n] : [first, first + states];

/** Whether the word runs along a band from end to end. Otherwise its proof speaks only of a part of that band. */
export function isWhollyUsed(bands: Band[], level: number): boolean {
  if (level === bands.length - 1) return true;
  const ends = bands[level + 1].pieces.flatMap((piece) =>
    piece.first === undefined ? [] : covered(piece, piece.first),
  );
  return ends.includes(0n) && ends.includes(bands[level].moves) && isWhollyUsed(bands, level + 1);
}

/** The move at which the present repeat of the word began. Its last move is still part of it. */
const repeatStart = (bands: Band[], move: bigint) => {
  const { moves } = bands[bands.length - 1];
  return move > moves ? move - 1n - ((move - 1n) % moves) : 0n;
};

/** Each band's playhead after `move` moves of the word, which may be repeated. */
export function read(bands: Band[], move: bigint): Reading[] {
  const readings: Reading[] = bands.map(() => undefined);
  let place = move - repeatStart(bands, move);
  for (let level = bands.length - 1; level >= 0; level--) {
    const piece = bands[level].pieces.find((piece) => holds(piece, place));
    readings[level] = { place, piece };
    if (piece?.first === undefined) break;
    place = piece.backwards ? piece.first - (place - piece.start) : piece.first + (place - piece.start);
  }
  return readings;
}

/**
 * A move near `from` at which one band's playhead is at `wanted`, if there is any. Each band above keeps to its
 * piece if it can, and otherwise takes the nearest that will do, so the word moves at the scale of that band.
 */
export function moveTo(bands: Band[], level: number, wanted: bigint, from: bigint) {
  const readings = read(bands, from);
  let place = wanted;
  for (let above = level + 1; above < bands.length; above++) {
    const here = readings[above]?.place ?? 0n;
    let best: { place: bigint; distance: bigint } | undefined;
    for (const piece of bands[above].pieces) {
      if (piece.first === undefined) continue;
      const there = piece.start + (piece.backwards ? piece.first - place : place - piece.first);
      if (!holds(piece, there)) continue;
      const distance = holds(piece, here) ? 0n : there > here ? there - here : here - there;
      if (!best || distance < best.distance) best = { place: there, distance };
    }
    if (!best) return undefined;
    place = best.place;
  }
  return repeatStart(bands, from) + place;
}

/** The start of the next piece of a band, or of the one before. The first band's pieces are its moves. */
export function nextPiece({ pieces }: Band, place: bigint, forwards: boolean) {
  if (pieces.length === 0) return place + (forwards ? 1n : -1n);
  const piece = forwards
    ? pieces.find(({ start }) => start > place)
    : pieces.findLast(({ start }) => start < place);
  return piece?.start ?? place;
}
