// Path data for a quotient's edges, from the coordinates of a `Drawing`.
import type { QuotientFigure } from '../engine/pkg/hamlift';
import { xy } from './geometry';

const DASHES = ['', '5 4', '1.2 4', '9 4 0.1 4', '12 4', '2.5 6'];

/** Each letter has a dash pattern as well as a colour. */
export const kindStyle = (kind: number, scale = 1) => ({
  stroke: `var(--cycle-${kind % 8})`,
  'stroke-dasharray': DASHES[kind % DASHES.length].replace(/[\d.]+/g, (n) => String(+n * scale)) || undefined,
});

export class Graph {
  readonly figure: QuotientFigure;
  readonly #coordinates: ArrayLike<number>;

  constructor(figure: QuotientFigure, coordinates: ArrayLike<number> = figure.drawing.coordinates) {
    this.figure = figure;
    this.#coordinates = coordinates;
  }

  point(vertex: number): [number, number] {
    return [this.#coordinates[2 * vertex], this.#coordinates[2 * vertex + 1]];
  }

  middle(edge: number) {
    return this.point(this.figure.vertices + edge);
  }

  /** Whether the edge's letter differs from its inverse, so that it has a direction. */
  isArrow(edge: number) {
    const { forward, backward } = this.figure.kinds[this.figure.edges[edge].kind];
    return forward !== backward;
  }

  path(edge: number) {
    const { from, to } = this.figure.edges[edge];
    const [[px, py], [qx, qy], [mx, my]] = [this.point(from), this.point(to), this.middle(edge)];
    if (from !== to)
      return `M${xy(px, py)}Q${xy(2 * mx - (px + qx) / 2, 2 * my - (py + qy) / 2)} ${xy(qx, qy)}`;
    // A half-edge is a stub, and a loop a drop.
    if (!this.isArrow(edge)) return `M${xy(px, py)}L${xy(mx, my)}`;
    const [dx, dy] = [((mx - px) * 4) / 3, ((my - py) * 4) / 3];
    return `M${xy(px, py)}C${xy(px + dx + dy * 0.8, py + dy - dx * 0.8)} ${xy(px + dx - dy * 0.8, py + dy + dx * 0.8)} ${xy(px, py)}`;
  }

  /** An arrowhead at the edge's middle, or `ahead` of it. */
  arrow(edge: number, size: number, ahead = 0) {
    const { from, to } = this.figure.edges[edge];
    const [[px, py], [qx, qy], [mx, my]] = [this.point(from), this.point(to), this.middle(edge)];
    const [dx, dy] = from === to ? [py - my, mx - px] : [qx - px, qy - py];
    const length = Math.hypot(dx, dy) || 1;
    const [ux, uy] = [dx / length, dy / length];
    const at = (along: number, aside: number) =>
      xy(
        mx + ux * (along * size + ahead) - uy * aside * size,
        my + uy * (along * size + ahead) + ux * aside * size,
      );
    return `M${at(1, 0)}L${at(-0.8, 0.85)}L${at(-0.8, -0.85)}Z`;
  }
}
