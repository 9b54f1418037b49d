// All the states, with the lifted cycles through them. Each kind of line is one path, however many states.

import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { CoverFigure, Exchange, Frame, Sheets, WordFailure } from '../engine/pkg/hamlift';
import type { Param } from '../link/store';
import { plural, range } from '../ui/format';
import { useTween } from '../ui/tween';
import { FaintChords, LapChords, type Laps } from './chords';
import { FailureMark } from './failure';
import { cross } from './geometry';
import { Pen } from './pen';
import { SheetAxes, SheetGrid } from './sheets';
import { Stage, type Zoom } from './stage';

export type CoverLayout = 'rings' | 'sheets';

export interface CoverProps {
  figure: CoverFigure;
  layout: CoverLayout;
  sheets?: Sheets;
  chords?: boolean;
  /** The stretches whose chords stand out in turn. */
  laps?: Laps;
  /** Marks where each lap of the quotient starts. */
  beads?: boolean;
  zoom: Param<Zoom>;
  frame?: ReadonlySignal<Frame | undefined>;
  /** The walk that `frame` is on, if not the first track. */
  track?: Uint32Array;
  /** The vertex whose fibre is lit, and the state that is pointed at. */
  pointed?: ReadonlySignal<number | undefined>;
  pointedState?: ReadonlySignal<number | undefined>;
  onPoint?(state?: number): void;
  /** Why the first track ends where it does. */
  failure?: WordFailure;
  /** Edges to mark as taken out and put in; with `merged`, the states move to their places after that. */
  exchange?: Exchange;
  merged?: CoverFigure;
}

/** The picture as it is placed now, with its magnification and the size of a state. */
interface Placed extends CoverProps {
  pen: Pen;
  k: number;
  dot: number;
}

const COLOURS = 6;
/** With more states than this, a change of layout is a jump. */
const MAX_GLIDING = 3000;
const MAX_BEADS = 150;

/** How far apart neighbours on the first track are among rings. */
function gap({ tracks: [track], rings }: CoverFigure) {
  const [a, b = a] = track;
  return Math.hypot(rings[2 * a] - rings[2 * b], rings[2 * a + 1] - rings[2 * b + 1]) || 24;
}

export function CoverPicture(props: CoverProps) {
  const { figure, layout, zoom, exchange, merged, laps, onPoint } = props;
  const count = figure.vertices.length;
  const grid = useMemo(() => (layout === 'sheets' ? new SheetGrid(figure) : undefined), [figure, layout]);
  const target = grid?.places ?? (merged ?? figure).rings;
  const places = useTween(target, count > MAX_GLIDING ? 0 : exchange ? 1100 : 650);
  const pen = useMemo(() => new Pen(places, Math.max(12, 1.1 * gap(figure)), grid), [figure, places, grid]);

  const k = zoom.value[0];
  const dot = Math.min(7 / k, Math.max(0.62 * (grid?.spacing ?? gap(figure)), 1 / k));
  const placed = { ...props, pen, k, dot };
  const point = (at?: { x: number; y: number; pixel: number }) => {
    let [nearest, least] = [undefined as number | undefined, at ? (12 * at.pixel) ** 2 : 0];
    for (let state = 0; at && state < count; state++) {
      const gap = (places[2 * state] - at.x) ** 2 + (places[2 * state + 1] - at.y) ** 2;
      if (gap < least) [nearest, least] = [state, gap];
    }
    onPoint?.(nearest);
  };
  const lapChords = (viewBox: string) =>
    props.chords && laps && <LapChords {...{ figure, pen, k, laps, viewBox }} frame={props.frame} />;
  return (
    <Stage
      label={`All ${plural(count, 'state')} as ${layout}, with ${plural(figure.tracks.length, 'walk')} through them`}
      zoom={zoom}
      onPoint={point}
      between={lapChords}
      live={<Marks {...placed} />}
    >
      {grid && <SheetAxes grid={grid} figure={figure} sheets={props.sheets} />}
      {props.chords && <FaintChords figure={figure} pen={pen} k={k} />}
      <Tracks {...placed} />
      {!grid && props.beads && <Beads {...placed} />}
      {exchange && <Exchanged {...placed} exchange={exchange} />}
      {props.failure && <Loop {...placed} failure={props.failure} />}
    </Stage>
  );
}

/** The walks, each cycle in its colour, and the states off them. */
function Tracks({ figure, layout, exchange, beads, pen, k, dot }: Placed) {
  const { tracks, vertices, columns } = figure;
  const paths = useMemo(() => {
    const removed = new Set(exchange?.removed.map(String));
    const skip = exchange && ((a: number, b: number) => removed.has(`${a},${b}`));
    const onTrack = new Set(tracks.flatMap((track) => [...track]));
    // Tracks that share a colour share a path.
    const shades = tracks[0][0] === tracks[0].at(-1) ? Math.min(COLOURS, tracks.length) : 1;
    const colours = range(shades).map((colour) => {
      const own = tracks.filter((_, i) => i % shades === colour);
      return {
        lines: own.map((track) => pen.walk(track, skip)).join(''),
        dots: own.map((track) => pen.dots(track)).join(''),
      };
    });
    return { colours, others: pen.dots(range(vertices.length).filter((state) => !onTrack.has(state))) };
  }, [figure, pen, exchange]);

  const rings = layout === 'rings';
  const line = Math.min(dot * 0.7, 2.4 / k);
  const stroke = rings ? Math.max(line, Math.min(3.4, 30 / tracks.length) / k ** 1.4) : line;
  // A long walk that is no cycle of the quotient goes back and forth among the sheets.
  const crowded = !rings && !beads && tracks[0].length > 2 * columns.length;
  return (
    <>
      <path
        class="edge unvisited"
        d={paths.others}
        stroke-width={rings ? Math.max(2 / k, Math.min(dot, 1.4)) : dot}
      />
      {paths.colours.map(({ lines, dots }, colour) => (
        <g key={colour} class="edge cycle" stroke={`var(--cycle-${colour})`}>
          <path d={lines} stroke-width={crowded ? 0.5 / k : stroke} opacity={crowded ? 0.4 : 1} />
          {(crowded || dot > stroke) && <path d={dots} stroke-width={dot} />}
        </g>
      ))}
    </>
  );
}

function Beads({ figure: { vertices, columns }, pen, k }: Placed) {
  if (vertices.length / columns.length > MAX_BEADS) return null;
  const path = pen.dots(range(vertices.length).filter((state) => columns[vertices[state]] === 0));
  return (
    <g class="edge laps">
      <path d={path} stroke-width={7.5 / k} />
      <path d={path} stroke-width={4.5 / k} />
    </g>
  );
}

function Exchanged({ exchange: { removed, added }, pen, k }: Placed & { exchange: Exchange }) {
  return (
    <g class="edge" stroke-width={2 / k}>
      <path
        class="removed"
        d={removed.map(([a, b]) => pen.chord(a, b)).join('')}
        stroke-dasharray={`${1 / k} ${4 / k}`}
      />
      <path class="added" d={added.map(([a, b]) => pen.chord(a, b)).join('')} />
      <path class="added" d={pen.dots(added.flat())} stroke-width={5 / k} />
      <path class="removed" d={removed.map(([a, b]) => cross(pen.middle(a, b), 5 / k)).join('')} />
    </g>
  );
}

/** The loop that a revisit closes, and a cross on the state at which the walk fails. */
function Loop({ figure: { tracks }, failure, pen, k }: Placed & { failure: WordFailure }) {
  const [track] = tracks;
  const loop = failure.firstSeen === undefined ? undefined : track.subarray(Number(failure.firstSeen));
  return (
    <>
      {loop && (
        <path class="edge loop" data-edges={loop.length - 1} d={pen.walk(loop)} stroke-width={4.6 / k} />
      )}
      <FailureMark at={pen.point(track[track.length - 1])} scale={1 / k} />
    </>
  );
}

/** The playhead with the lap behind it, and what the reader points at. */
function Marks(props: Placed) {
  const { figure, pen, k, dot } = props;
  const [frame, vertex, state] = [props.frame?.value, props.pointed?.value, props.pointedState?.value];
  const fibre = useMemo(
    () => range(figure.vertices.length).filter((s) => figure.vertices[s] === vertex),
    [figure, vertex],
  );
  const ring = (state: number | undefined, kind: string) => {
    if (state === undefined || state >= figure.vertices.length) return null;
    const [x, y] = pen.point(state);
    return <circle class={kind} data-at={state} cx={x} cy={y} r={7.5 / k} stroke-width={3.5 / k} />;
  };
  const track = props.track ?? figure.tracks[0];
  const move = Number(frame?.at ?? 0);
  const at = move && ((move - 1) % Math.max(1, track.length - 1)) + 1;
  const behind = props.laps ? at % props.laps.moves : Math.min(at, 48, figure.columns.length);
  const tail = track[at] === frame?.rank && !props.failure ? track.subarray(at - behind, at + 1) : undefined;
  return (
    <>
      {tail && <path class="edge tail" d={pen.walk(tail)} stroke-width={9 / k} />}
      <g class="edge fibre screen-only" data-states={fibre.length}>
        <path d={pen.dots(fibre)} stroke-width={Math.max(dot, 12 / k)} />
        <path d={pen.dots(fibre)} stroke-width={Math.max(dot, 12 / k) * 0.72} />
      </g>
      {ring(frame?.rank, 'current ring')}
      {ring(state, 'chosen screen-only')}
    </>
  );
}
