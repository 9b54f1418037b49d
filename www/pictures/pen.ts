// The lines of the cover.
import { xy } from './geometry';
import type { SheetGrid } from './sheets';

/** Path data for states and edges at given places. */
export class Pen {
  readonly places: ArrayLike<number>;
  readonly #grid?: SheetGrid;
  readonly #round: boolean;
  readonly #reach: number;

  /** Without a `grid` the states are on rings, where neighbours are at most `reach` apart. */
  constructor(places: ArrayLike<number>, reach: number, grid?: SheetGrid) {
    this.places = places;
    this.#round = !grid;
    this.#reach = reach;
    this.#grid = grid;
  }

  point(state: number): [number, number] {
    return [this.places[2 * state], this.places[2 * state + 1]];
  }

  dots(states: Iterable<number>) {
    return Array.from(states, (state) => `M${xy(...this.point(state))}h0`).join('');
  }

  /** Among rings an edge between distant states is an arc, as in the Poincaré disc. */
  #control(a: number, b: number): [number, number] {
    const [[px, py], [qx, qy]] = [this.point(a), this.point(b)];
    const cos = (px * qx + py * qy) / (Math.hypot(px, py) * Math.hypot(qx, qy) || 1);
    const pull = this.#round ? 1 / (1 + Math.sqrt(Math.max(0, 1 - cos) / 2)) - 0.5 : 0.5;
    return [(px + qx) * pull, (py + qy) * pull];
  }

  chord(a: number, b: number) {
    return `M${xy(...this.point(a))}Q${xy(...this.#control(a, b))} ${xy(...this.point(b))}`;
  }

  middle(a: number, b: number): [number, number] {
    const [[px, py], [cx, cy], [qx, qy]] = [this.point(a), this.#control(a, b), this.point(b)];
    return [(px + 2 * cx + qx) / 4, (py + 2 * cy + qy) / 4];
  }

  /** Whether an edge is drawn straight: always on sheets, and on a ring between neighbours. */
  #adjoin(a: number, b: number) {
    const [[px, py], [qx, qy]] = [this.point(a), this.point(b)];
    return !this.#round || Math.hypot(qx - px, qy - py) <= this.#reach;
  }

  /** A walk, less the edges that `skip`. */
  walk(track: ArrayLike<number>, skip?: (a: number, b: number) => boolean) {
    let path = `M${xy(...this.point(track[0]))}`;
    for (let i = 1; i < track.length; i++) {
      const [a, b] = [track[i - 1], track[i]];
      const [[px, py], [qx, qy]] = [this.point(a), this.point(b)];
      if (skip?.(a, b)) path += `M${xy(qx, qy)}`;
      else if (this.#grid?.wraps(a, b)) path += `${this.#grid.wrap(px, py, qy)}M${xy(qx, qy)}`;
      else if (this.#adjoin(a, b)) path += `L${xy(qx, qy)}`;
      else path += this.chord(a, b);
    }
    return path;
  }
}
