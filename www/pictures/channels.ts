// How the edges of a board run between its cells.
import type { BoardFigure } from '../engine/pkg/hamlift';
import { xy } from './geometry';

/** The picture's units in one of the figure's. */
export const UNIT = 100;

export const scaled = (at: readonly number[]) => at.map((c) => c * UNIT);

export interface Channel {
  ends: [number, number];
  path: string;
  /** Its middle, or the two places at which it leaves the picture. */
  marks: number[][];
  /** What those two places are called. */
  letter?: string;
}

/**
 * An edge is straight unless it would run through a cell. Then, if it joins opposite sides of a grid, it leaves by one
 * and comes back by the other, and otherwise it bows away from the board's centre.
 */
export function channels(figure: BoardFigure): Channel[] {
  const exits = new Set<string>();
  return figure.edges.map((ends) => {
    const bow = bowOf(figure, ends);
    const stubs = bow ? stubsOf(figure, ends) : undefined;
    if (!stubs || stubs.marks.some((mark) => exits.has(String(mark)))) return curve(figure, ends, bow);
    const number = exits.size / 2;
    for (const mark of stubs.marks) exits.add(String(mark));
    return { ...stubs, letter: number < 26 ? String.fromCharCode(97 + number) : String(number + 1) };
  });
}

/** How far to its left the middle of an edge must lie, to clear the cells on its way. */
function bowOf({ places }: BoardFigure, [a, b]: number[]) {
  const [[px, py], [qx, qy]] = [places[a], places[b]];
  const length = Math.hypot(qx - px, qy - py) || 1;
  const aside = ([x, y]: number[]) => ((y - py) * (qx - px) - (x - px) * (qy - py)) / length;
  const along = ([x, y]: number[]) => ((x - px) * (qx - px) + (y - py) * (qy - py)) / length;
  const isGrazed = (at: number[]) => along(at) > 0.3 && along(at) < length - 0.3 && Math.abs(aside(at)) < 0.4;
  if (!places.some(isGrazed)) return 0;
  const centre = [0, 1].map((axis) => places.reduce((sum, at) => sum + at[axis], 0) / places.length);
  return (aside(centre) > 0 ? -1 : 1) * (0.48 + 0.06 * length);
}

function curve({ places }: BoardFigure, ends: Channel['ends'], bow: number): Channel {
  const [[px, py], [qx, qy]] = ends.map((cell) => scaled(places[cell]));
  const share = (UNIT * bow) / (Math.hypot(qx - px, qy - py) || 1);
  const at = (t: number, aside: number): [number, number] => [
    px + (qx - px) * t - (qy - py) * share * aside,
    py + (qy - py) * t + (qx - px) * share * aside,
  ];
  // A cubic whose control points stand 4/3 of the bow aside passes through the middle.
  const controls = [0.15, 0.85].map((t) => xy(...at(t, 4 / 3))).join(' ');
  return { ends, path: `M${xy(px, py)}C${controls} ${xy(qx, qy)}`, marks: [at(0.5, 1)] };
}

function stubsOf({ places }: BoardFigure, ends: Channel['ends']): Channel | undefined {
  if (!places.flat().every(Number.isInteger)) return undefined;
  const [p, q] = ends.map((cell) => places[cell]);
  const spans = (axis: number) => {
    const all = places.map((at) => at[axis]);
    return p[axis] !== q[axis] && Math.abs(p[axis] - q[axis]) === Math.max(...all) - Math.min(...all);
  };
  const axis = [0, 1].find(spans);
  if (axis === undefined) return undefined;
  const beyond = (by: number) =>
    [p, q].map((at, end) =>
      scaled(at.with(axis, at[axis] + (end ? by : -by) * Math.sign(q[axis] - p[axis]))),
    );
  const path = beyond(0.44).map((tip, end) => `M${scaled([p, q][end])}L${tip}`);
  return { ends, path: path.join(''), marks: beyond(0.66) };
}
