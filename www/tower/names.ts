// What the tower's pictures call things, and the colours of its sheets.
import type { Scene } from '../engine';
import type { Level } from '../engine/pkg/hamlift';
import { grouped, roughly, type Whole } from '../ui/format';

/** Where each point lies, on a twisty puzzle whose faces have names that can be run together. */
const cubeStickers = ({ stickers }: Scene) =>
  stickers?.length && stickers.every(({ face }) => face.length === 1) ? stickers : undefined;

/** The pieces that a level watches and the one below does not. A cube's are named by their faces. */
export function addedPieces(scene: Scene, level?: Level, below?: Level) {
  const points = level?.watched.filter((point) => !below?.watched.includes(point)) ?? [];
  const stickers = cubeStickers(scene);
  if (!stickers) return points.map(String);
  const pieces = new Map<string, string>();
  for (const { face, beside } of points.map((point) => stickers[point - 1])) {
    const key = [face, ...beside].sort().join();
    if (!pieces.has(key)) pieces.set(key, [face, ...beside].join(''));
  }
  return [...pieces.values()];
}

const list = new Intl.ListFormat('en-GB');

/** "tile 3", "the points 1 and 2", "7 pieces". */
export function inWords(scene: Scene, pieces: string[]) {
  const noun = `${!scene.spec.options.group ? 'tile' : cubeStickers(scene) ? 'piece' : 'point'}${pieces.length === 1 ? '' : 's'}`;
  return pieces.length > 4 ? `${pieces.length} ${noun}` : `${noun} ${list.format(pieces)}`;
}

/** A count in at most nine characters or so. */
export const briefly = (count: Whole) =>
  String(count).length > 6 ? roughly(count, 6).replace(' × ', '×') : grouped(count);

/** From green through blue to violet. All are dark enough for white figures, and light enough for the dark theme. */
const STOPS = [
  [22, 130, 100],
  [24, 122, 160],
  [48, 100, 196],
  [104, 84, 200],
  [150, 70, 168],
];

export function sheetColour(sheet: number | undefined, sheets: number) {
  const along = (STOPS.length - 1) * (sheet === undefined || sheets < 2 ? 0.5 : sheet / (sheets - 1));
  const [from, to] = [STOPS[Math.floor(along)], STOPS[Math.ceil(along)]];
  return `rgb(${from.map((value, i) => Math.round(value + (to[i] - value) * (along % 1))).join()})`;
}
