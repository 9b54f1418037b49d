// One step of the tower, as in the paper: the lifted rings, the splice, and the cycle that it makes.

import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Param } from '../link/store';
import { xy } from '../pictures/geometry';
import { Stage, type Zoom } from '../pictures/stage';
import { plural, range } from '../ui/format';
import { useTween } from '../ui/tween';
import { sheetColour } from './names';
import { type Band, type Reading, ratio } from './odometer';
import { type Laid, layRings, lengthOf, pointOn } from './ring-layout';

export const PHASES = ['rings', 'splice', 'cycle'] as const;
export type Phase = (typeof PHASES)[number];

/** A level with no more states than this has a dot for each. */
const MAX_DOTS = 1000n;
/** The least room for one. */
const LEAST_DOT = 7;
/** The shortest piece that shows its direction and its sheet. */
const SIGNED = 42;

interface Props {
  band: Band;
  level: number;
  phase: Phase;
  zoom: Param<Zoom>;
  readings: ReadonlySignal<Reading[]>;
}

const mix = (p: number[], q: number[], t: number): [number, number] => [
  p[0] + (q[0] - p[0]) * t,
  p[1] + (q[1] - p[1]) * t,
];

const line = (length: number, point: (along: number) => [number, number]) => {
  const steps = Math.ceil(length / 7) + 1;
  return `M${range(steps + 1)
    .map((i) => xy(...point(i / steps)))
    .join('L')}`;
};

export function Rings({ band, level, phase, zoom, readings }: Props) {
  const laid = useMemo(() => layRings(band), [band]);
  const target = useMemo(() => [PHASES.indexOf(phase)], [phase]);
  const time = useTween(target, 900)[0];
  const [spliced, joined] = [Math.min(1, time), Math.max(0, time - 1)];
  const [k] = zoom.value;
  const place = ({ apart, joined: whole }: Laid, along: number) =>
    mix(pointOn(apart, along), pointOn(whole, along), joined);
  /** As `place`, but this much nearer the middle of the piece's ring. */
  const inside = (one: Laid, along: number, depth: number) => {
    const [p, centre] = [place(one, along), mix(one.apart.centre, [0, 0], joined)];
    return mix(p, centre, depth / Math.hypot(p[0] - centre[0], p[1] - centre[1]));
  };
  const colour = ({ piece }: Laid) => sheetColour(piece.sheet, band.sheets);
  const dotted = band.moves <= MAX_DOTS;
  const round = laid.reduce((sum, { apart }) => sum + lengthOf(apart), 0);
  // Dots that would run together stand in several lanes.
  const spacing = Math.min(round, 1400) / Number(band.moves);
  const lanes = Math.ceil(LEAST_DOT / spacing);
  const dot = Math.min(11, 0.72 * lanes * spacing);
  const width = (dotted ? 1.5 : band.rings.length > 12 ? 4.5 : 6) / Math.sqrt(k);

  const splice = (from: Laid, i: number) => {
    const to = laid[(i + 1) % laid.length];
    const [p, q] = [place(from, 1), place(to, 0)];
    const [middle, isInside] = [mix(p, q, 0.5), from.ring === to.ring];
    const bend = mix(middle, isInside ? from.apart.centre : [0, 0], (isInside ? 0.5 : 0.12) * (1 - joined));
    return `M${xy(...p)}Q${xy(...bend)} ${xy(...q)}`;
  };
  const cuts = laid.flatMap((one) => {
    const { cut } = one;
    return cut ? [{ one, path: line(lengthOf(cut), (along) => pointOn(cut, along)) }] : [];
  });
  const dots = (one: Laid) => {
    const states = Number(one.piece.states);
    const spot = (i: number) => inside(one, (i + 0.5) / states, 1.05 * dot * ((i % lanes) - (lanes - 1) / 2));
    return range(states).map((i) => `M${xy(...spot(i))}h0`);
  };
  const lengthNow = (one: Laid) =>
    lengthOf(one.apart) + (lengthOf(one.joined) - lengthOf(one.apart)) * joined;
  const signed = laid.filter((one) => lengthNow(one) * k >= SIGNED);
  const arrowhead = (one: Laid) => {
    const [p, q] = [place(one, 0.5), place(one, 0.51)];
    const degrees = (Math.atan2(q[1] - p[1], q[0] - p[0]) * 180) / Math.PI;
    return `translate(${xy(...p)}) rotate(${degrees.toFixed(1)}) scale(${1 / Math.sqrt(k)})`;
  };
  /** Just inside a piece's ring, or in the middle of a ring that is all one sheet. */
  const label = (one: Laid) => {
    const beside = inside(one, 0.5, (dotted ? 28 : 20) / Math.sqrt(k));
    return band.rings[one.ring] === 1 ? mix(one.apart.centre, beside, joined) : beside;
  };
  // Each sheet is numbered once, at its longest piece.
  const labels = new Map(
    signed.toSorted((a, b) => lengthNow(a) - lengthNow(b)).map((one) => [one.piece.sheet ?? 0, label(one)]),
  );
  return (
    <Stage
      label={`${plural(band.rings.length, 'ring')}, joined by ${plural(cuts.length, 'splice')}`}
      zoom={zoom}
      live={<Playhead laid={laid} level={level} readings={readings} place={place} size={8 / k} />}
    >
      <g class="ring-pieces" stroke-width={width} data-rings={band.rings.length}>
        {laid.map((one, i) => (
          <path
            key={i}
            stroke={colour(one)}
            d={line(Math.max(lengthOf(one.apart), lengthOf(one.joined)), (along) => place(one, along))}
          />
        ))}
        {spliced < 1 &&
          cuts.map(({ one, path }, i) => (
            <path key={`cut ${i}`} stroke={colour(one)} d={path} opacity={1 - spliced} />
          ))}
      </g>
      {dotted &&
        laid.map((one, i) => (
          <path
            key={i}
            class="edge ring-states"
            stroke={colour(one)}
            stroke-width={dot}
            d={dots(one).join('')}
          />
        ))}
      <g class="ring-sheets" font-size={16 / Math.sqrt(k)}>
        {[...labels].map(([sheet, [x, y]]) => (
          <text key={sheet} x={x.toFixed(1)} y={(y + 5 / Math.sqrt(k)).toFixed(1)}>
            {sheet + 1}
          </text>
        ))}
      </g>
      <g class="ring-heads">
        {!dotted &&
          signed.map((one, i) => (
            <path key={i} d="M8 0-6-8v16z" fill={colour(one)} transform={arrowhead(one)} />
          ))}
      </g>
      {spliced > 0 && (
        <g stroke-width={Math.min(2.2, 7 / Math.sqrt(cuts.length)) / Math.sqrt(k)} opacity={spliced}>
          <path
            class="edge removed"
            d={cuts.map(({ path }) => path).join('')}
            opacity={1 - Math.min(1, 4 * joined)}
          />
          <path
            class="edge added"
            d={laid.map((one, i) => (one.piece.splice === undefined ? '' : splice(one, i))).join('')}
          />
        </g>
      )}
    </Stage>
  );
}

interface PlayheadProps extends Pick<Props, 'level' | 'readings'> {
  laid: Laid[];
  place(one: Laid, along: number): [number, number];
  size: number;
}

function Playhead({ laid, level, readings, place, size }: PlayheadProps) {
  const reading = readings.value[level];
  const one = laid.find(({ piece }) => piece === reading?.piece);
  if (!reading || !one) return null;
  const [x, y] = place(one, ratio(2n * (reading.place - one.piece.start) + 1n, 2n * one.piece.states));
  return <circle class="current" cx={x} cy={y} r={size} stroke-width={size / 4} />;
}
