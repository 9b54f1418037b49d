// Path data for a quotient's edges, from the coordinates of a `Drawing`.
import type { QuotientFigure } from '../engine/pkg/hamlift';
import { xy } from './geometry';

const DASHES = ['', '5 4', '1.2 4', '9 4 0.1 4', '12 4', '2.5 6', '9 4 0.1 4 0.1 4', '0.1 3 0.1 8'];

/** A letter is told by its dashes and arrows, never by a colour: those are for cycles. */
export const kindStyle = (kind: number, scale = 1) => ({
  stroke: 'var(--soft)',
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

  /** A point of an edge, `t` of the way along it, and the edge's direction there. A loop has only its far end. */
  #along(edge: number, t: number) {
    const { from, to } = this.figure.edges[edge];
    const [[px, py], [qx, qy], [mx, my]] = [this.point(from), this.point(to), this.middle(edge)];
    if (from === to) return { mx, my, dx: py - my, dy: mx - px };
    const [bulgeX, bulgeY] = [4 * mx - 2 * (px + qx), 4 * my - 2 * (py + qy)];
    return {
      mx: px + (qx - px) * t + bulgeX * t * (1 - t),
      my: py + (qy - py) * t + bulgeY * t * (1 - t),
      dx: qx - px + bulgeX * (1 - 2 * t),
      dy: qy - py + bulgeY * (1 - 2 * t),
    };
  }

  /** An arrowhead at the edge's middle, or `ahead` of it. With a negative size it points backwards. */
  arrow(edge: number, size: number, ahead = 0) {
    // The edges through the centre of a symmetric layout all have their middles there.
    const central = !ahead && Math.hypot(...this.middle(edge)) < 12;
    const { mx, my, dx, dy } = this.#along(edge, central ? 0.5 + 0.2 * Math.sign(size) : 0.5);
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
