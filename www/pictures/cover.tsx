// All the states, with the lifted cycles through them. Each kind of line is one path, however many states.
import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { CoverFigure, Exchange, Frame, Sheets } from '../engine/pkg/hamlift';
import { grouped, plural, range } from '../ui/format';
import type { Setting } from '../ui/setting';
import { useTween } from '../ui/tween';
import { xy } from './geometry';
import { SheetAxes, SheetGrid } from './sheets';
import { Stage, type Zoom } from './stage';

export type CoverLayout = 'rings' | 'sheets';

export interface CoverProps {
  figure: CoverFigure;
  layout: CoverLayout;
  sheets?: Sheets;
  chords?: boolean;
  /** Marks where each lap of the quotient starts. */
  laps?: boolean;
  zoom: Setting<Zoom>;
  frame?: ReadonlySignal<Frame | undefined>;
  /** The walk that `frame` is on, if not the first track. */
  track?: Uint32Array;
  /** The vertex whose fibre is lit, and the state that is pointed at. */
  pointed?: ReadonlySignal<number | undefined>;
  pointedState?: ReadonlySignal<number | undefined>;
  onPoint?(state?: number): void;
  /** The move that first comes back to a state. */
  revisit?: number;
  /** Edges to mark as taken out and put in; with `merged`, the states move to their places after that. */
  exchange?: Exchange;
  merged?: CoverFigure;
}

const cycleColour = (cycle: number) => `var(--cycle-${cycle % 8})`;

/** With more states than this, a change of layout is a jump. */
const MAX_GLIDING = 3000;
const BUNDLES = 24;

/** How far apart neighbours on a track's ring can be. */
const step = (track: Uint32Array) => Math.max(12, 1600 / track.length);

/** Path data for states and edges at given places. */
class Pen {
  readonly places: ArrayLike<number>;
  readonly #grid?: SheetGrid;
  readonly #round: boolean;

  constructor(places: ArrayLike<number>, round: boolean, grid?: SheetGrid) {
    this.places = places;
    this.#round = round;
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

  /** A walk, less the edges that `skip`. `step` is the distance up to which states count as neighbours. */
  walk(track: ArrayLike<number>, step: number, skip?: (a: number, b: number) => boolean) {
    let path = `M${xy(...this.point(track[0]))}`;
    for (let i = 1; i < track.length; i++) {
      const [a, b] = [track[i - 1], track[i]];
      const [[px, py], [qx, qy]] = [this.point(a), this.point(b)];
      if (skip?.(a, b)) path += `M${xy(qx, qy)}`;
      else if (this.#grid?.wraps(a, b)) path += `${this.#grid.wrap(px, py, qy)}M${xy(qx, qy)}`;
      else if (this.#round && Math.hypot(qx - px, qy - py) > step) path += this.chord(a, b);
      else path += `L${xy(qx, qy)}`;
    }
    return path;
  }
}

export function CoverPicture(props: CoverProps) {
  const { figure, layout, zoom, exchange, merged, onPoint } = props;
  const { tracks, chords, vertices } = figure;
  const count = vertices.length;
  const grid = useMemo(() => (layout === 'sheets' ? new SheetGrid(figure) : undefined), [figure, layout]);
  const target = grid?.places ?? (merged ?? figure).rings;
  const places = useTween(target, count > MAX_GLIDING ? 0 : exchange ? 1100 : 650);
  const pen = new Pen(places, layout === 'rings', grid);

  const paths = useMemo(() => {
    const removed = new Set(exchange?.removed.map(String));
    const skip = exchange && ((a: number, b: number) => removed.has(`${a},${b}`));
    const onTrack = new Set(tracks.flatMap((track) => [...track]));
    // Tracks that share a colour share a path.
    const shades = tracks[0][0] === tracks[0].at(-1) ? Math.min(8, tracks.length) : 1;
    const colours = range(shades).map((colour) => {
      const own = tracks.filter((_, i) => i % shades === colour);
      const closed = (track: Uint32Array) =>
        track[0] === track.at(-1) && new Set(track).size === track.length - 1;
      const lines = own.map((track) => pen.walk(track, closed(track) && !merged ? step(track) : 12, skip));
      return { lines: lines.join(''), dots: own.map((track) => pen.dots(track)).join('') };
    });
    // Short chords are drawn stronger than long ones, which brings out the symmetry near the rim.
    const bundles = range(props.chords ? BUNDLES : 0).map(() => '');
    for (let i = 0; props.chords && i < chords.length; i += 2) {
      const [[px, py], [qx, qy]] = [pen.point(chords[i]), pen.point(chords[i + 1])];
      const angle = Math.atan2(Math.abs(px * qy - py * qx), px * qx + py * qy);
      bundles[Math.floor((angle / 3.15) * BUNDLES)] += pen.chord(chords[i], chords[i + 1]);
    }
    const starts = range(count).filter((state) => figure.columns[vertices[state]] === 0);
    return {
      colours,
      bundles,
      laps: starts.length <= 150 ? pen.dots(starts) : '',
      others: pen.dots(range(count).filter((state) => !onTrack.has(state))),
    };
  }, [figure, places, layout, props.chords, exchange]);

  const k = zoom.value[0];
  const spacing = grid?.spacing ?? 1500 / Math.max(tracks[0].length, tracks.length > 1 ? 0 : count);
  const dot = Math.min(7 / k, Math.max(spacing * 0.62, 1 / k));
  const line = Math.min(dot * 0.7, 2.4 / k);
  const stroke = layout === 'rings' ? Math.max(line, Math.min(3, 30 / tracks.length) / k ** 1.4) : line;

  // A few chords can each be seen; many make a texture.
  const faintest = Math.max(0.17, Math.min(0.6, 40 / chords.length));

  // A long walk that is no cycle of the quotient goes back and forth among the sheets.
  const crowded = !!grid && !props.laps && tracks[0].length > 2 * figure.columns.length;

  const point = (at?: { x: number; y: number; pixel: number }) => {
    let [nearest, least] = [undefined as number | undefined, at ? (12 * at.pixel) ** 2 : 0];
    for (let state = 0; at && state < count; state++) {
      const gap = (places[2 * state] - at.x) ** 2 + (places[2 * state + 1] - at.y) ** 2;
      if (gap < least) [nearest, least] = [state, gap];
    }
    onPoint?.(nearest);
  };
  const again = props.revisit === undefined ? undefined : tracks[0][props.revisit];
  return (
    <Stage
      label={`All ${grouped(count)} states as ${layout}, with ${plural(tracks.length, 'walk')} through them`}
      zoom={zoom}
      onPoint={point}
      live={<Marks {...props} pen={pen} k={k} dot={dot} />}
    >
      {grid && <SheetAxes grid={grid} figure={figure} sheets={props.sheets} />}
      <g
        class="chords"
        stroke-width={Math.max(0.25, Math.min(1.2, 14 / Math.sqrt(count))) / k ** 0.6}
        opacity={exchange || count > 5000 ? 0.3 : 1}
      >
        {paths.bundles.map((path, i) => (
          <path
            key={i}
            d={path}
            stroke-opacity={(faintest + (0.92 - faintest) * (1 - i / BUNDLES) ** 2).toFixed(2)}
          />
        ))}
      </g>
      <path
        class="edge unvisited"
        d={paths.others}
        stroke-width={layout === 'rings' ? Math.max(2 / k, Math.min(dot, 1.4)) : dot}
      />
      {paths.colours.map(({ lines, dots }, colour) => (
        <g key={colour} class="edge cycle" stroke={cycleColour(colour)}>
          <path d={lines} stroke-width={crowded ? 0.5 / k : stroke} opacity={crowded ? 0.4 : 1} />
          {(crowded || dot > stroke) && <path d={dots} stroke-width={dot} />}
        </g>
      ))}
      {layout === 'rings' && props.laps && (
        <g class="edge laps">
          <path d={paths.laps} stroke-width={7.5 / k} />
          <path d={paths.laps} stroke-width={4.5 / k} />
        </g>
      )}
      {exchange && (
        <g class="edge" stroke-width={2 / k}>
          <path
            class="removed"
            d={exchange.removed.map(([a, b]) => pen.chord(a, b)).join('')}
            stroke-dasharray={`${1 / k} ${4 / k}`}
          />
          <path class="added" d={exchange.added.map(([a, b]) => pen.chord(a, b)).join('')} />
          <path class="added" d={pen.dots(exchange.added.flat())} stroke-width={5 / k} />
          <path
            class="removed"
            d={exchange.removed.map(([a, b]) => cross(pen.middle(a, b), 5 / k)).join('')}
          />
        </g>
      )}
      {again !== undefined && (
        <path class="edge removed" d={cross(pen.point(again), 8 / k)} stroke-width={2.5 / k} />
      )}
    </Stage>
  );
}

const cross = ([x, y]: number[], arm: number) =>
  `M${xy(x - arm, y - arm)}L${xy(x + arm, y + arm)}M${xy(x - arm, y + arm)}L${xy(x + arm, y - arm)}`;

function Marks(props: CoverProps & { pen: Pen; k: number; dot: number }) {
  const { figure, pen, k, dot } = props;
  const [frame, vertex, state] = [props.frame?.value, props.pointed?.value, props.pointedState?.value];
  const fibre = useMemo(
    () => range(figure.vertices.length).filter((s) => figure.vertices[s] === vertex),
    [figure, vertex],
  );
  const ring = (state: number | undefined, kind: string) => {
    if (state === undefined || state >= figure.vertices.length) return null;
    const [x, y] = pen.point(state);
    return <circle class={kind} data-at={state} cx={x} cy={y} r={6.5 / k} stroke-width={2 / k} />;
  };
  const track = props.track ?? figure.tracks[0];
  const at = frame?.at ? ((frame.at - 1) % Math.max(1, track.length - 1)) + 1 : 0;
  const tail =
    track[at] === frame?.rank
      ? track.subarray(Math.max(0, at - Math.min(48, figure.columns.length)), at + 1)
      : undefined;
  return (
    <>
      {tail && <path class="edge tail" d={pen.walk(tail, step(track))} stroke-width={8 / k} />}
      <g class="edge fibre" data-states={fibre.length}>
        <path d={pen.dots(fibre)} stroke-width={Math.max(dot, 12 / k)} />
        <path d={pen.dots(fibre)} stroke-width={Math.max(dot, 12 / k) * 0.72} />
      </g>
      {ring(frame?.rank, 'current')}
      {ring(state, 'chosen')}
    </>
  );
}
