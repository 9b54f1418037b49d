// The edges that the cycles leave unused. Those of one lap stand out, and turn with the playhead.
import { computed, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { CoverFigure, Frame } from '../engine/pkg/hamlift';
import { reducedMotion } from '../ui/tween';
import type { Pen } from './pen';

/** How the walk falls into laps. */
export interface Laps {
  moves: number;
  /** The laps make a ring, and a symmetry takes each to the next. */
  turning: boolean;
}

interface Props {
  figure: CoverFigure;
  pen: Pen;
  /** The magnification. */
  k: number;
}

function chordPath({ figure: { chords }, pen }: Props, keep: (a: number, b: number) => boolean) {
  let path = '';
  for (let i = 0; i < chords.length; i += 2)
    if (keep(chords[i], chords[i + 1])) path += pen.chord(chords[i], chords[i + 1]);
  return path;
}

/** Every chord, and the fainter the more there are. */
export function FaintChords(props: Props) {
  const { figure, pen, k } = props;
  const path = useMemo(() => chordPath(props, () => true), [figure, pen]);
  const count = figure.chords.length / 2;
  return (
    <path
      class="chords faint"
      d={path}
      stroke-width={Math.max(0.2, Math.min(1, 10 / Math.sqrt(count))) / k ** 0.6}
      opacity={Math.max(0.03, Math.min(0.6, 3 / Math.sqrt(count))).toFixed(2)}
    />
  );
}

interface LapProps extends Props {
  laps: Laps;
  viewBox: string;
  frame?: ReadonlySignal<Frame | undefined>;
}

/** How long the chords take to come round to the next lap, in ms. */
const TURNING = 450;

/** They are a picture of their own, which the browser paints once for each lap, and turns as a whole. */
export function LapChords(props: LapProps) {
  const { figure, pen, k, laps, frame, viewBox } = props;
  const [track] = figure.tracks;
  const moves = Math.max(1, track.length - 1);
  const lap = useMemo(() => {
    const place = (at: number) => (laps.turning ? at % moves : Math.min(at, moves - 1));
    return computed(() => Math.floor(place(Number(frame?.value?.at ?? 0)) / laps.moves));
  }, [frame, moves, laps.moves, laps.turning]).value;
  const { path, chords } = useMemo(() => {
    const states = new Set(track.subarray(lap * laps.moves, (lap + 1) * laps.moves));
    const path = chordPath(props, (a, b) => states.has(a) || states.has(b));
    return { path, chords: path.split('M').length - 1 };
  }, [figure, pen, lap, laps.moves]);

  // The new lap's chords are the last one's, turned: so they are brought round from there, the short way.
  const picture = useRef<SVGSVGElement>(null);
  const last = useRef({ figure, lap, time: 0 });
  useLayoutEffect(() => {
    const turns = (last.current.lap - lap) / Math.ceil(moves / laps.moves);
    // When laps come quickly, the chords would never be at rest.
    const isUnhurried = last.current.figure === figure && performance.now() - last.current.time > 2 * TURNING;
    if (turns && isUnhurried && laps.turning && k === 1 && !reducedMotion()) {
      const rotate = [`${turns - Math.round(turns)}turn`, '0turn'];
      picture.current?.animate({ rotate }, { duration: TURNING, easing: 'ease-in-out' });
    }
    last.current = { figure, lap, time: performance.now() };
  }, [figure, lap]);
  if (track.length < 2) return null;
  return (
    <svg class="picture turned" ref={picture} viewBox={viewBox} aria-hidden="true">
      <path
        class="chords lap"
        data-lap={lap}
        data-chords={chords}
        d={path}
        stroke-width={Math.max(0.25, Math.min(1.3, 7.5 / Math.sqrt(chords))) / k ** 0.6}
        opacity={Math.max(0.15, Math.min(0.85, 9 / Math.sqrt(chords))).toFixed(2)}
      />
    </svg>
  );
}
