// A quotient's edges: the word's in one strong stroke, and the others receding behind it.
import type { QuotientFigure, QuotientWalk } from '../engine/pkg/hamlift';
import { range } from '../ui/format';
import { type Graph, kindStyle } from './graph';

interface Props {
  graph: Graph;
  walk: QuotientWalk;
  /** Scales every line. */
  weight: number;
  /** Whether there is room for arrowheads. */
  arrows: boolean;
  /** With voltages on show, each arrow gives the direction in which its voltage is read. */
  voltages?: readonly number[];
}

/** With more edges than this, crossings are not drawn as bridges. */
const MAX_BRIDGED = 160;

export function QuotientEdges(props: Props) {
  const { walk, weight } = props;
  const loop = walk.failure?.edges ?? [];
  return (
    <>
      <Unused {...props} />
      <g class="used" stroke-width={3.4 * weight}>
        <Stroke {...props} edges={walk.edges.filter((edge) => !loop.includes(edge))} />
      </g>
      {loop.length > 0 && (
        <g class="loop" stroke-width={4.6 * weight} data-edges={loop.length}>
          <Stroke {...props} edges={loop} />
        </g>
      )}
    </>
  );
}

function Unused({ graph, walk, weight, arrows, voltages }: Props) {
  const used = new Set(walk.edges);
  const { edges, kinds } = graph.figure;
  return (
    <g class="unused" opacity={used.size > 0 ? 0.42 : 0.9}>
      {kinds.map(({ forward }, kind) => {
        const own = range(edges.length).filter((edge) => edges[edge].kind === kind && !used.has(edge));
        const headed = arrows ? own.filter((edge) => graph.isArrow(edge) || voltages?.[edge]) : [];
        const head = (edge: number) => graph.arrow(edge, 3.4 * weight, voltages?.[edge] ? 10 * weight : 0);
        return (
          <g key={forward}>
            <path
              class="edge"
              d={own.map((edge) => graph.path(edge)).join('')}
              stroke-width={(used.size > 0 ? 1 : 1.3) * weight}
              {...kindStyle(kind, 0.8 * weight)}
            />
            <path d={headed.map(head).join('')} fill={kindStyle(kind).stroke} />
          </g>
        );
      })}
    </g>
  );
}

/** Edges of the walk, with arrows the way it goes. Each passes over those before it, so that the eye keeps to it. */
function Stroke({ graph, walk, weight, arrows, voltages, edges }: Props & { edges: number[] }) {
  const backwards = new Set(walk.backwards);
  const head = (edge: number) => {
    if (!voltages) return graph.arrow(edge, (backwards.has(edge) ? -6 : 6) * weight);
    return voltages[edge] || graph.isArrow(edge)
      ? graph.arrow(edge, 5.4 * weight, voltages[edge] ? 11 * weight : 0)
      : '';
  };
  const paths = edges.map((edge) => graph.path(edge));
  return (
    <>
      {edges.length > MAX_BRIDGED ? (
        <path class="edge" d={paths.join('')} />
      ) : (
        paths.flatMap((path, i) => [
          <path key={`gap ${edges[i]}`} class="gap" d={path} stroke-width={8 * weight} />,
          <path key={edges[i]} class="edge" d={path} />,
        ])
      )}
      {arrows && <path class="heads" d={edges.map(head).join('')} />}
    </>
  );
}

/** Which line is what. */
export function Legend({ figure, walk }: { figure: QuotientFigure; walk?: QuotientWalk }) {
  return (
    <span class="legend">
      {!!walk?.edges.length && (
        <span>
          <svg viewBox="0 0 26 8" width="26" height="8" aria-hidden="true">
            <path class="edge used" d="M2 4h22" stroke-width="3" />
          </svg>
          the word
        </span>
      )}
      {figure.kinds.slice(0, 8).map(({ forward, backward }, kind) => (
        <span key={forward}>
          <svg viewBox="0 0 26 8" width="26" height="8" aria-hidden="true">
            <path class="edge" d="M2 4h22" {...kindStyle(kind, 0.8)} />
            {forward !== backward && <path d="M17 4l-6-3v6z" fill={kindStyle(kind).stroke} />}
          </svg>
          <code>{forward}</code>
          {backward && backward !== forward && (
            <>
              , and <code>{backward}</code> against it
            </>
          )}
        </span>
      ))}
    </span>
  );
}
