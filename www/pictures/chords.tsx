// The edges that the cycles leave unused. Those of one lap stand out, and turn with the playhead.
import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { CoverFigure, Frame } from '../engine/pkg/hamlift';
import { useTween } from '../ui/tween';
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
      opacity={Math.max(0.06, Math.min(0.6, 3 / Math.sqrt(count))).toFixed(2)}
    />
  );
}

type LapProps = Props & { laps: Laps; frame?: ReadonlySignal<Frame | undefined> };

export function LapChords({ frame, ...props }: LapProps) {
  const at = Number(frame?.value?.at ?? 0);
  const moves = props.figure.tracks[0].length - 1;
  const place = props.laps.turning ? at % moves : Math.min(at, moves - 1);
  return moves > 0 ? <Lap {...props} lap={Math.floor(place / props.laps.moves)} /> : null;
}

function Lap(props: Props & { laps: Laps; lap: number }) {
  const { figure, pen, k, laps, lap } = props;
  const [track] = figure.tracks;
  const count = Math.ceil((track.length - 1) / laps.moves);
  const { path, chords } = useMemo(() => {
    const states = new Set(track.subarray(lap * laps.moves, (lap + 1) * laps.moves));
    const path = chordPath(props, (a, b) => states.has(a) || states.has(b));
    return { path, chords: path.split('M').length - 1 };
  }, [figure, pen, lap, laps.moves]);

  // The new lap's chords are the last one's, turned: so they are brought round from there, the short way.
  const target = useMemo(() => [lap], [lap]);
  const shown = useTween(target, laps.turning ? 450 : 0, (before) => [
    before[0] - count * Math.round((before[0] - lap) / count),
  ])[0];
  return (
    <path
      class="chords lap"
      data-lap={lap}
      data-chords={chords}
      d={path}
      transform={`rotate(${((360 * (shown - lap)) / count).toFixed(2)})`}
      stroke-width={Math.max(0.25, Math.min(1.3, 7.5 / Math.sqrt(chords))) / k ** 0.6}
      opacity={Math.max(0.3, Math.min(0.85, 9 / Math.sqrt(chords))).toFixed(2)}
    />
  );
}
