// A board as the reader draws it, and as the link holds it: its graph in graph6, and the places of its cells.
import type { BoardFigure } from '../engine/pkg/hamlift';
import { range } from '../ui/format';

type Place = [number, number];
type Edge = [number, number];

/** graph6 has a bit for each pair of vertices, in this order. */
const pairs = (cells: number) => range(cells).flatMap((b) => range(b).map((a): Edge => [a, b]));

const sextets = (numbers: number[]) => String.fromCharCode(...numbers.map((number) => 63 + number));

export function graph6({ places: { length: cells }, edges }: BoardFigure) {
  const joined = new Set(edges.map(String));
  const bits = pairs(cells).map((pair) => +joined.has(String(pair)));
  const sextet = (i: number) => range(6).reduce((sum, bit) => 2 * sum + (bits[6 * i + bit] ?? 0), 0);
  const size = cells < 63 ? [cells] : [63, 0, cells >> 6, cells & 63];
  return sextets([...size, ...range(Math.ceil(bits.length / 6)).map(sextet)]);
}

/** In tenths, as `x_y` with a full stop between cells. Such a text needs no escapes in a link. */
export const placesText = ({ places }: BoardFigure) =>
  places.map((place) => place.map((c) => Math.round(10 * c)).join('_')).join('.');

export function readPlaces(text: string) {
  if (!/^-?\d{1,4}_-?\d{1,4}(\.-?\d{1,4}_-?\d{1,4}){0,99}$/.test(text)) return undefined;
  return text.split('.').map((place) => place.split('_').map((tenths) => +tenths / 10) as Place);
}

/** The board that the page itself wrote as these two texts. The engine reads any other. */
export function readDrawing(graph: string, placesText: string): BoardFigure | undefined {
  const places = readPlaces(placesText);
  if (!places) return undefined;
  const first = places.length < 63 ? 1 : 4;
  const isSet = (bit: number) =>
    ((graph.charCodeAt(first + Math.floor(bit / 6)) - 63) >> (5 - (bit % 6))) & 1;
  const figure = { places, edges: pairs(places.length).filter((_, bit) => isSet(bit)) };
  return graph6(figure) === graph ? figure : undefined;
}

const apart = (p: Place, q: Place) => Math.hypot(p[0] - q[0], p[1] - q[1]);

/** Whether a cell may stand here, if the cell `moved` is taken up. */
export const isFree = ({ places }: BoardFigure, place: Place, moved?: number) =>
  places.every((other, cell) => cell === moved || apart(place, other) > 0.85);

/** The free places one step beside a cell. */
export function vacancies(figure: BoardFigure) {
  const found: Place[] = [];
  for (const [x, y] of figure.places) {
    const beside: Place[] = [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ];
    for (const place of beside) {
      if (isFree(figure, place) && isFree({ places: found, edges: [] }, place)) found.push(place);
    }
  }
  return found;
}

/** The new cell comes last, and is joined to those one step away. */
export function withCell({ places, edges }: BoardFigure, place: Place): BoardFigure {
  const beside = range(places.length).filter((cell) => apart(places[cell], place) < 1.2);
  return {
    places: [...places, place],
    edges: [...edges, ...beside.map((cell): Edge => [cell, places.length])],
  };
}

export function withoutCell({ places, edges }: BoardFigure, gone: number): BoardFigure {
  const renumbered = (edge: Edge) => edge.map((cell) => (cell > gone ? cell - 1 : cell)) as Edge;
  return {
    places: places.toSpliced(gone, 1),
    edges: edges.filter((edge) => !edge.includes(gone)).map(renumbered),
  };
}

/** Joins two cells, or parts them if they are joined. */
export function withEdgeToggled({ places, edges }: BoardFigure, a: number, b: number): BoardFigure {
  const others = edges.filter((edge) => !(edge.includes(a) && edge.includes(b)));
  return {
    places,
    edges: others.length < edges.length ? others : [...edges, [Math.min(a, b), Math.max(a, b)]],
  };
}
