// The states on a grid: a column for each vertex of the quotient, and a row for each element of K.
import type { CoverFigure, QuotientFigure, Sheets } from '../engine/pkg/hamlift';
import { range } from '../ui/format';
import { onCircle, xy } from './geometry';

/** The grid's edges, and the second copy of the first column, where a walk comes back. */
const [LEFT, RIGHT, AGAIN, TOP, BOTTOM] = [-222, 132, 216, -218, 248];

export class SheetGrid {
  readonly places: Float32Array;
  readonly rows: number;
  readonly spacing: number;
  readonly #column: (state: number) => number;
  readonly #last: number;

  constructor({ vertices, columns, rows }: CoverFigure) {
    this.rows = vertices.length / columns.length;
    this.#last = columns.length - 1;
    this.#column = (state) => columns[vertices[state]];
    const width = (RIGHT - LEFT) / Math.max(1, this.#last);
    this.spacing = Math.min(width, (BOTTOM - TOP) / this.rows);
    this.places = new Float32Array(2 * vertices.length);
    rows.forEach((row, state) => {
      this.places.set([LEFT + width * this.#column(state), this.y(row)], 2 * state);
    });
  }

  y(row: number) {
    return TOP + ((BOTTOM - TOP) * (row + 0.5)) / this.rows;
  }

  /** Whether an edge closes a lap of the quotient. */
  wraps(a: number, b: number) {
    return this.#column(a) === this.#last && this.#column(b) === 0;
  }

  wrap(x: number, from: number, to: number) {
    const middle = (x + AGAIN) / 2;
    return `C${xy(middle, from)} ${xy(middle, to)} ${xy(AGAIN, to)}`;
  }
}

export function SheetAxes({
  grid,
  figure,
  sheets,
}: {
  grid: SheetGrid;
  figure: CoverFigure;
  sheets?: Sheets;
}) {
  const laps = figure.tracks[0].some((state, i, track) => i > 0 && grid.wraps(track[i - 1], state));
  const every = Math.ceil(grid.rows / 32);
  const shown = range(grid.rows).filter((row) => row % every === 0);
  const name = (row: number) => (
    <text key={`name ${row}`} x={LEFT - 28} y={grid.y(row) + 4.5} text-anchor="start">
      <tspan font-style="italic">{sheets?.cyclic ? 'h' : 'k'}</tspan>
      <tspan font-size="9.5" dy={sheets?.cyclic ? -4 : 3}>
        {row}
      </tspan>
    </text>
  );
  return (
    <g class="axes">
      <text x={(LEFT + RIGHT) / 2} y={TOP - 16} font-style="italic">
        {figure.columns.length === 1
          ? 'the one vertex'
          : `the ${figure.columns.length} vertices, in the walk’s order`}
      </text>
      {laps && (
        <text x={AGAIN + 34} y={TOP - 16} font-style="italic" text-anchor="end">
          the first again
        </text>
      )}
      {shown.map(name)}
      {laps && every === 1 && shown.map((row) => <circle key={row} cx={AGAIN} cy={grid.y(row)} r="2.6" />)}
    </g>
  );
}

/** Each fibre as a small ring round its vertex. */
export function foldedPlaces({ vertices, columns, rows }: CoverFigure, { drawing }: QuotientFigure) {
  const places = new Float32Array(2 * vertices.length);
  vertices.forEach((vertex, state) => {
    const [x, y] = onCircle((rows[state] * columns.length) / vertices.length, drawing.radius * 0.7);
    places.set([drawing.coordinates[2 * vertex] + x, drawing.coordinates[2 * vertex + 1] + y], 2 * state);
  });
  return places;
}
