// What moves on the bands: each playhead, and a funnel from its piece to the part of the band below that it copies.
import type { ReadonlySignal } from '@preact/signals';
import { xy } from '../pictures/geometry';
import { covered, type Reading } from './odometer';
import type { Row } from './rows';

export function Playheads({ rows, readings }: { rows: Row[]; readings: ReadonlySignal<Reading[]> }) {
  const [funnels, threads, heads] = [[], [], []] as string[][];
  readings.value.forEach((reading, level) => {
    if (!reading) return;
    const { place, piece } = reading;
    const [row, below, under] = [rows[level], rows[level - 1], readings.value[level - 1]];
    heads.push(`M${xy(row.centre(place), row.top - 2)}V${row.bottom + 2}`);
    if (piece?.first === undefined || !under) return;
    const [top, foot] = [row.bottom, below.top];
    const waist = (top + foot) / 2;
    const curve = (from: number, to: number, end: number) =>
      `C${xy(from, waist)} ${xy(to, waist)} ${xy(to, end)}`;
    const [a, b] = [row.x(piece.start), row.x(piece.start + piece.states)];
    const [c, d] = covered(piece, piece.first).map((place) => below.x(place));
    funnels.push(`M${xy(a, top)}${curve(a, c, foot)}H${d.toFixed(1)}${curve(d, b, top)}z`);
    const [here, there] = [row.centre(place), below.centre(under.place)];
    threads.push(`M${xy(here, top)}${curve(here, there, foot)}`);
  });
  return (
    <>
      <path class="band-funnels" d={funnels.join('')} />
      <path class="band-threads" d={threads.join('')} />
      <path class="band-heads halo" d={heads.join('')} />
      <path class="band-heads" d={heads.join('')} />
    </>
  );
}
