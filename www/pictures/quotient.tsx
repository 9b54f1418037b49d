// The quotient graph, with a word's walk on it.

import type { ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Board, Frame, QuotientFigure, QuotientWalk } from '../engine/pkg/hamlift';
import type { Param } from '../link/store';
import { classes } from '../ui/controls';
import { useTween } from '../ui/tween';
import { FailureMark } from './failure';
import { xy } from './geometry';
import { Graph } from './graph';
import { Label } from './label';
import { QuotientEdges } from './quotient-edges';
import { Stage, type Zoom } from './stage';

export interface QuotientProps {
  figure: QuotientFigure;
  walk: QuotientWalk;
  /** Gives labels the board's shape. */
  board?: Board;
  layout: 'structure' | 'ring';
  voltages?: boolean;
  /** Shows the labels even where they crowd the picture. */
  labels?: boolean;
  zoom: Param<Zoom>;
  frame?: ReadonlySignal<Pick<Frame, 'vertex'> | undefined>;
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
/** With more vertices than this in view, labels would hide the cycle. */
const UNCROWDED = 32;

/** Whether the whole picture has labels that could be read, but waits to be asked for them. */
export const hidesLabels = ({ vertices, drawing }: QuotientFigure) =>
  vertices > UNCROWDED && drawing.radius >= LEGIBLE;

/** The picture as it is placed now. */
interface Placed extends QuotientProps {
  graph: Graph;
  /** The room for a vertex. */
  radius: number;
  labelled: boolean;
}

export function QuotientPicture(props: QuotientProps) {
  const { figure, walk, layout, zoom } = props;
  const { coordinates, radius } = layout === 'ring' ? walk.ring : figure.drawing;
  const graph = new Graph(figure, useTween(coordinates, figure.vertices <= 800 ? 650 : 0));
  const [k] = zoom.value;
  const weight = Math.min(1 / Math.sqrt(k), Math.max(0.2, radius / 12));
  const legible = radius * k >= LEGIBLE;
  const labelled = legible && (!!props.labels || k >= 2 || figure.vertices <= UNCROWDED);
  const placed = { ...props, graph, radius, labelled };
  const voltages = props.voltages ? walk.voltages : undefined;
  const polygons = layout === 'structure' ? figure.clusters.filter((cluster) => cluster.length > 2) : [];
  return (
    <Stage
      label={`The quotient graph, with ${figure.vertices} ${figure.vertices === 1 ? 'vertex' : 'vertices'}`}
      zoom={zoom}
      interactive
      live={<Halos {...placed} />}
    >
      <path
        class="polygons"
        d={polygons.map((p) => `M${p.map((v) => xy(...graph.point(v))).join('L')}Z`).join('')}
      />
      <QuotientEdges graph={graph} walk={walk} weight={weight} arrows={radius * k >= 6} voltages={voltages} />
      {legible &&
        voltages?.map(
          (number, edge) =>
            number !== 0 && (
              <g
                key={edge}
                class="voltage"
                transform={`translate(${xy(...graph.middle(edge))}) scale(${weight})`}
              >
                <circle r="7.5" />
                <text y="3.6">{number}</text>
              </g>
            ),
        )}
      <Vertices {...placed} />
      {walk.failure && <Failed {...placed} vertex={walk.failure.vertex} />}
    </Stage>
  );
}

const placing = ({ graph, radius }: Placed, vertex: number) =>
  `translate(${xy(...graph.point(vertex))}) scale(${(radius / 16).toFixed(3)})`;

function Vertices(props: Placed) {
  const { figure, walk, graph, radius, offered, onPoint, onVertex } = props;
  const [k, cx, cy] = props.zoom.value;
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
  const met = new Set(walk.edges.flatMap((edge) => [figure.edges[edge].from, figure.edges[edge].to]));
  const vertices = walk.labels.map((label, vertex) => {
    const [x, y] = graph.point(vertex);
    const inView = Math.max(Math.abs(x - cx), Math.abs(y - cy)) < 500 / k;
    const isOffered = offered?.includes(vertex);
    const dot = isOffered ? 10 : Math.min(11, (16 * 4.5) / radius);
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
      <g
        key={vertex}
        class={classes(
          'vertex',
          met.has(vertex) && 'met',
          isOffered && 'offered',
          vertex === props.hinted && 'hinted',
        )}
        data-vertex={vertex}
        transform={placing(props, vertex)}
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
        {props.labelled && inView ? (
          <Label label={label} cols={props.board?.cols} />
        ) : (
          <>
            <circle class="reach screen-only" r="16" />
            <circle r={dot.toFixed(1)} />
          </>
        )}
      </g>
    );
  });
  return <g>{vertices}</g>;
}

/** The vertex at which the word fails. On a label the cross is a badge at the corner. */
function Failed({ graph, radius, labelled, zoom, vertex }: Placed & { vertex: number }) {
  const [x, y] = graph.point(vertex);
  const corner = labelled ? 0.95 * radius : 0;
  return <FailureMark at={[x + corner, y - corner]} scale={1 / zoom.value[0]} />;
}

/** Rings round the playhead's vertex and the one pointed at, which shows its label if that is hidden. */
function Halos(props: Placed) {
  const { figure, graph, radius, labelled } = props;
  const [k] = props.zoom.value;
  const known = (vertex?: number) => (vertex !== undefined && vertex < figure.vertices ? vertex : undefined);
  const [here, pointed] = [known(props.frame?.value?.vertex), known(props.pointed?.value)];
  const halo = (vertex: number, kind: string, size: number) => {
    const [x, y] = graph.point(vertex);
    return (
      <circle class={kind} data-at={vertex} cx={x} cy={y} r={Math.max(size, 7 / k)} stroke-width={3.5 / k} />
    );
  };
  // A label that is asked for is drawn large enough to read, however small its vertex.
  const peek = Math.max(radius, 17 / k);
  return (
    <>
      {here !== undefined && halo(here, 'here', (labelled ? 1.3 : 0.65) * radius)}
      {pointed !== undefined && halo(pointed, 'pointed screen-only', 1.3 * (labelled ? radius : peek))}
      {pointed !== undefined && !labelled && (
        <g class="vertex screen-only" transform={placing({ ...props, radius: peek }, pointed)}>
          <Label label={props.walk.labels[pointed]} cols={props.board?.cols} />
        </g>
      )}
    </>
  );
}
