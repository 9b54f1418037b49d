// The quotient graph, with a word's walk on it.
import type { ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Board, Frame, QuotientFigure, QuotientWalk, StateLabel } from '../engine/pkg/hamlift';
import { classes } from '../ui/controls';
import { range } from '../ui/format';
import type { Setting } from '../ui/setting';
import { useTween } from '../ui/tween';
import { xy } from './geometry';
import { Graph, kindStyle } from './graph';
import { Stage, type Zoom } from './stage';

export interface QuotientProps {
  figure: QuotientFigure;
  walk: QuotientWalk;
  /** Gives labels the board's shape. */
  board?: Board;
  layout: 'structure' | 'ring';
  voltages?: boolean;
  zoom: Setting<Zoom>;
  frame?: ReadonlySignal<Frame | undefined>;
  /** The word is a Hamiltonian cycle here, so each lap uses its edges in order. */
  laps?: boolean;
  /** The vertex that is pointed at, here or in another picture. */
  pointed?: ReadonlySignal<number | undefined>;
  onPoint?(vertex?: number): void;
  /** Vertices that are offered as the next step, and one to recommend. */
  offered?: readonly number[];
  hinted?: number;
  onVertex?(vertex: number): void;
}

/** Labels are left out while a vertex is smaller than this on the screen. */
const LEGIBLE = 10;

export function QuotientPicture(props: QuotientProps) {
  const { figure, walk, layout, voltages, zoom, offered, onPoint, onVertex } = props;
  const drawing = layout === 'ring' ? walk.ring : figure.drawing;
  const graph = new Graph(figure, useTween(drawing.coordinates, figure.vertices <= 800 ? 650 : 0));
  const [k, cx, cy] = zoom.value;
  const radius = drawing.radius;
  const weight = Math.min(1 / Math.sqrt(k), Math.max(0.2, radius / 12));
  const used = new Set(walk.edges);

  const edges = figure.kinds.flatMap((_, kind) =>
    [false, true].map((inWord) => {
      const own = range(figure.edges.length).filter(
        (e) => figure.edges[e].kind === kind && used.has(e) === inWord,
      );
      const width = (inWord ? (kind === 1 ? 1.9 : 2.8) : used.size ? 1 : 1.4) * weight;
      const headed =
        radius * k < 6 ? [] : own.filter((e) => graph.isArrow(e) || (voltages && walk.voltages?.[e]));
      const head = (e: number) =>
        graph.arrow(e, (inWord ? 4.6 : 3.2) * weight, voltages && walk.voltages?.[e] ? 10 * weight : 0);
      return (
        <g
          key={`${kind}${inWord}`}
          class={inWord ? 'used' : undefined}
          opacity={inWord || !used.size ? 1 : 0.6}
        >
          <path
            class="edge"
            d={own.map((e) => graph.path(e)).join('')}
            stroke-width={width}
            {...kindStyle(kind, (inWord ? 1.15 : 0.8) * weight)}
          />
          <path d={headed.map(head).join('')} fill={kindStyle(kind).stroke} />
        </g>
      );
    }),
  );

  const [focused, setFocused] = useState(0);
  const onKeyDown = (event: KeyboardEvent, vertex: number) => {
    const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (by) {
      const next = (vertex + by + figure.vertices) % figure.vertices;
      ((event.currentTarget as Element).parentNode?.children[next] as SVGElement | undefined)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') onVertex?.(vertex);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const vertices = walk.labels.map((label, vertex) => {
    const [x, y] = graph.point(vertex);
    const labelled = radius * k >= LEGIBLE && Math.max(Math.abs(x - cx), Math.abs(y - cy)) < 500 / k;
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
      <g
        key={vertex}
        class={classes('vertex', offered?.includes(vertex) && 'offered', vertex === props.hinted && 'hinted')}
        data-vertex={vertex}
        transform={`translate(${xy(x, y)}) scale(${(radius / 16).toFixed(3)})`}
        role="button"
        aria-label={label.name}
        tabindex={vertex === focused % figure.vertices ? 0 : -1}
        onPointerEnter={() => onPoint?.(vertex)}
        onPointerLeave={(event) => event.pointerType === 'mouse' && onPoint?.()}
        onFocus={() => {
          setFocused(vertex);
          onPoint?.(vertex);
        }}
        onBlur={() => onPoint?.()}
        onClick={() => onVertex?.(vertex)}
        onKeyDown={(event) => onKeyDown(event, vertex)}
      >
        {labelled ? <Label label={label} cols={props.board?.cols} /> : <circle r="13" />}
      </g>
    );
  });

  const numbers = (walk.voltages ?? []).map((number, edge) => {
    if (!voltages || number === 0 || radius * k < LEGIBLE) return null;
    const [x, y] = graph.middle(edge);
    return (
      <g key={edge} class="voltage" transform={`translate(${xy(x, y)}) scale(${weight})`}>
        <circle r="7.5" />
        <text y="3.6">{number}</text>
      </g>
    );
  });

  const polygons = figure.clusters.filter((cluster) => cluster.length > 2);
  return (
    <Stage
      label={`The quotient graph, with ${figure.vertices} vertices`}
      zoom={zoom}
      interactive
      liveBelow
      live={<Progress {...props} graph={graph} radius={radius} weight={weight} />}
    >
      {layout === 'structure' && (
        <path
          class="polygons"
          d={polygons.map((p) => `M${p.map((v) => xy(...graph.point(v))).join('L')}Z`).join('')}
        />
      )}
      {edges}
      {numbers}
      <g>{vertices}</g>
    </Stage>
  );
}

/** A representative: on a board its position in miniature, which read from the blank is σ. */
function Label({ label: { tiles }, cols }: { label: StateLabel; cols?: number }) {
  const columns = cols ?? (tiles.length <= 5 ? tiles.length : Math.ceil(Math.sqrt(1.5 * tiles.length)));
  const rows = Math.ceil(tiles.length / columns);
  const wide = tiles.some((tile) => tile > 9) ? 1.25 : cols ? 0.72 : 0.56;
  const size = Math.min(11.5, 26 / (columns * wide), 22 / (rows * 0.95));
  const place = (i: number) => [
    ((i % columns) - (columns - 1) / 2) * wide * size,
    (Math.floor(i / columns) - (rows - 1) / 2) * 0.95 * size,
  ];
  const height = Math.max(20, rows * 0.95 * size + 5.5);
  return (
    <>
      <rect x="-15.5" y={-height / 2} width="31" height={height} rx="7" />
      {tiles.length <= 36 &&
        tiles.map((tile, i) => {
          const [x, y] = place(i);
          return cols && tile === 0 ? (
            <path key={i} d={`M${xy(x, y)}h0`} />
          ) : (
            <text key={i} x={x.toFixed(1)} y={(y + size * 0.33).toFixed(1)} font-size={size.toFixed(1)}>
              {tile}
            </text>
          );
        })}
    </>
  );
}

function Progress(props: QuotientProps & { graph: Graph; radius: number; weight: number }) {
  const { graph, walk, radius, weight } = props;
  const frame = props.frame?.value;
  const played = frame?.at && props.laps ? ((frame.at - 1) % walk.edges.length) + 1 : 0;
  const halo = (vertex: number | undefined, kind: string) => {
    if (vertex === undefined || vertex >= graph.figure.vertices) return null;
    const [x, y] = graph.point(vertex);
    return (
      <circle
        class={kind}
        data-at={vertex}
        cx={x}
        cy={y}
        r={Math.max(1.36 * radius, 6 / props.zoom.value[0])}
      />
    );
  };
  const trail = walk.edges.slice(Math.max(0, played - 8), played);
  return (
    <>
      <path
        class="edge played"
        d={trail.map((edge) => graph.path(edge)).join('')}
        stroke-width={8 * weight}
      />
      {halo(frame?.vertex, 'here')}
      {halo(props.pointed?.value, 'pointed')}
    </>
  );
}

/** Which line is which letter. */
export function Legend({ figure }: { figure: QuotientFigure }) {
  return (
    <span class="legend">
      {figure.kinds.slice(0, 8).map(({ forward, backward }, kind) => (
        <span key={forward}>
          <svg viewBox="0 0 26 8" width="26" height="8" aria-hidden="true">
            <path class="edge" d="M2 4h22" stroke-width="2" {...kindStyle(kind)} />
            {forward !== backward && <path d="M17 4l-7-3.5v7z" fill={kindStyle(kind).stroke} />}
          </svg>
          <code>{forward}</code>
          {backward && backward !== forward && (
            <>
              , and <code>{backward}</code> against the arrow
            </>
          )}
        </span>
      ))}
    </span>
  );
}
