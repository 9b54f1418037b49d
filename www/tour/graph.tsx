// The whole state graph, in circles by distance from the start, and folding onto a quotient.
import { useMemo } from 'preact/hooks';
import type { Board, EdgeKind, Shells } from '../engine/pkg/hamlift';
import { onCircle, xy } from '../pictures/geometry';
import { kindStyle } from '../pictures/graph';
import { Puzzle } from '../pictures/puzzle';
import { Stage } from '../pictures/stage';
import { plural, range } from '../ui/format';
import { useTween } from '../ui/tween';
import { params } from '../walk/params';
import type { Walk } from '../walk/walk';

interface Props {
  shells: Shells;
  kinds: EdgeKind[];
  walk: Walk;
  /** The greatest distance that is drawn; all by default. */
  radius?: number;
  /** Where each state folds to, and how far it has gone, from 0 to 1. */
  fold?: { places: ArrayLike<number>; share: number };
}

const RIM = 234;
/** With more states than this, there is no room for arrows. */
const FEW = 90;
/** With more states than this, there is no room for their names. */
const NAMED = 22;

export function StateGraph({ shells: { states, counts }, kinds, walk, fold, ...props }: Props) {
  const radius = props.radius ?? counts.length - 1;
  const shown = range(states.length).filter((state) => states[state].distance <= radius);
  const spread = useMemo(
    () => states.flatMap(({ turn, distance }) => onCircle(turn, RIM * Math.min(1, distance / radius))),
    [states, radius],
  );
  const open = useTween(spread, 450);
  const places = fold ? spread.map((at, i) => at + (fold.places[i] - at) * fold.share) : open;
  const point = (state: number): [number, number] => [places[2 * state], places[2 * state + 1]];
  const dots = (some: ArrayLike<number>) => Array.from(some, (state) => `M${xy(...point(state))}h0`).join('');

  const zoom = params.coverZoom;
  const [k] = zoom.value;
  const weight = Math.min(2, 13 / Math.sqrt(shown.length)) / Math.sqrt(k);
  const edges = kinds.map(({ forward, backward }, kind) => {
    const pairs = shown.flatMap((from) =>
      states[from].moves
        .filter(([letter, to]) => letter === forward && (forward !== backward || from < to))
        .filter(([, to]) => states[to].distance <= radius)
        .map(([, to]) => [point(from), point(to)]),
    );
    const arrows = forward !== backward && shown.length <= FEW ? pairs : [];
    return (
      <g key={forward} opacity={shown.length <= FEW ? 0.9 : 0.7 - 0.3 * (fold?.share ?? 0)}>
        <path
          class="edge"
          d={pairs.map(([p, q]) => `M${xy(...p)}L${xy(...q)}`).join('')}
          stroke-width={weight}
          {...kindStyle(kind, Math.max(0.5, weight / 2))}
        />
        <path d={arrows.map(([p, q]) => arrow(p, q, 2.4 * weight)).join('')} fill={kindStyle(kind).stroke} />
      </g>
    );
  });

  const { cover, summary } = walk.scene ?? {};
  const onPoint = (at?: { x: number; y: number; pixel: number }) => {
    const gap = (state: number) => (at ? Math.hypot(point(state)[0] - at.x, point(state)[1] - at.y) : 0);
    const nearest = shown.reduce((best, state) => (gap(state) < gap(best) ? state : best));
    const state = at && gap(nearest) < 18 * at.pixel ? nearest : undefined;
    walk.state.value = state;
    walk.vertex.value = state === undefined ? undefined : cover?.vertices[state];
  };
  const named = shown.length <= NAMED;
  const drawn = (state?: number): state is number => state !== undefined && states[state].distance <= radius;
  const track = Array.from(cover?.tracks[0] ?? []);
  const trail = track.map((to, i) => (drawn(to) ? (drawn(track[i - 1]) ? 'L' : 'M') + xy(...point(to)) : ''));
  const [here, pointed] = [fold ? undefined : walk.frame.value?.rank, walk.state.value];
  const fibre = fold ? shown.filter((state) => cover?.vertices[state] === walk.vertex.value) : [];
  return (
    <>
      <Stage label={`The state graph: ${plural(shown.length, 'state')}`} zoom={zoom} onPoint={onPoint}>
        <g class="shells" opacity={1 - (fold?.share ?? 0)}>
          {range(radius).map((i) => (
            <circle key={i} r={(RIM * (i + 1)) / radius} stroke-width={1 / k} />
          ))}
        </g>
        {!fold && <path class="edge played" d={trail.join('')} stroke-width={5 + 3 * weight} />}
        {edges}
        <path
          class="edge states"
          d={dots(shown)}
          stroke-width={(1.2 + 3.6 * weight) * (1 - 0.25 * (fold?.share ?? 0))}
        />
        <g class="edge fibre screen-only" data-states={fibre.length}>
          <path d={dots(fibre)} stroke-width={9 / k} />
          <path d={dots(fibre)} stroke-width={6.5 / k} />
        </g>
        {named &&
          shown.map((state) => (
            <g key={state} class="vertex" transform={`translate(${xy(...point(state))})`}>
              {state === here && <rect class="now" x="-26" y="-20" width="52" height="40" rx="12" />}
              <Name name={states[state].label.name} />
            </g>
          ))}
        {drawn(here) && !named && (
          <circle class="current" cx={point(here)[0]} cy={point(here)[1]} r={7 / k} stroke-width={2 / k} />
        )}
      </Stage>
      {drawn(pointed) && summary?.board && <Pointed board={summary.board} state={states[pointed]} />}
    </>
  );
}

/** σ over x and y. */
function Name({ name }: { name: string }) {
  const [sigma, ...place] = name.slice(1, -1).split(', ');
  return (
    <>
      <rect x="-22" y="-16" width="44" height="32" rx="8" />
      <text y="-1" font-size="14">
        {sigma}
      </text>
      <text class="soft" y="11.5" font-size="11.5">
        {place.join(', ')}
      </text>
    </>
  );
}

function Pointed({ board, state: { label, distance } }: { board: Board; state: Shells['states'][number] }) {
  return (
    <div class="pointed-state">
      <Puzzle board={board} tiles={label.tiles} flat pace={0} />
      <p class="math">{label.name}</p>
      <p class="hint">{plural(distance, 'move')} from the start</p>
    </div>
  );
}

/** An arrowhead halfway from `p` to `q`. */
function arrow([px, py]: number[], [qx, qy]: number[], size: number) {
  const scale = size / (Math.hypot(qx - px, qy - py) || 1);
  const [x, y, dx, dy] = [(px + qx) / 2, (py + qy) / 2, (qx - px) * scale, (qy - py) * scale];
  return `M${xy(x + dx, y + dy)}L${xy(x - dx - dy, y - dy + dx)}L${xy(x - dx + dy, y - dy - dx)}Z`;
}
