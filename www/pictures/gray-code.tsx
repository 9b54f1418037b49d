// Every arrangement of a walk at once: a track for each place, coloured by the look that it holds.
import './shapes.css';
import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Param } from '../link/store';
import { plural, range } from '../ui/format';
import { onCircle, TURN, xy } from './geometry';
import { paint } from './pieces';
import { Stage, type Zoom } from './stage';

/** Where the steps and the tracks lie. */
interface Layout {
  /** The part of some tracks, from one step up to another, as path data. */
  band(tracks: [number, number], from: number, to: number): string;
  stepAt(x: number, y: number): number;
}

const [INNER, OUTER] = [88, 246];

/** The first place is the outermost track, and the walk runs clockwise from the top. */
function wheel(steps: number, places: number): Layout {
  const radius = (track: number) => OUTER - ((OUTER - INNER) * track) / places;
  const at = (step: number, r: number) => xy(...onCircle(step / steps, r));
  // In two halves, since one arc cannot be a whole circle.
  const arc = (r: number, from: number, to: number) =>
    [(from + to) / 2, to].map((step) => `A${r} ${r} 0 0 ${+(to > from)} ${at(step, r)}`).join('');
  return {
    band(tracks, from, to) {
      const [outer, inner] = tracks.map(radius);
      return `M${at(from, outer)}${arc(outer, from, to)}L${at(to, inner)}${arc(inner, to, from)}Z`;
    },
    stepAt: (x, y) => Math.floor(steps * ((Math.atan2(x, -y) / TURN + 1) % 1)),
  };
}

/** The walk is read like a text, in as many lines as keep its cells about square. */
function strip(steps: number, places: number): Layout {
  const lines = Math.max(1, Math.round(Math.sqrt(steps / (places + 1))));
  const perLine = Math.ceil(steps / lines);
  const [width, height] = [(2 * OUTER) / perLine, Math.min(44, (2 * OUTER) / (lines * (places + 1) - 1))];
  const top = (-height * (lines * (places + 1) - 1)) / 2;
  return {
    band([first, last], from, to) {
      const piece = (line: number) => {
        const [start, end] = [Math.max(0, from - line * perLine), Math.min(perLine, to - line * perLine)];
        const corner = xy(start * width - OUTER, top + height * (line * (places + 1) + first));
        return start < end
          ? `M${corner}h${(end - start) * width}v${(last - first) * height}h${(start - end) * width}Z`
          : '';
      };
      return range(lines).map(piece).join('');
    },
    stepAt: (x, y) =>
      perLine * Math.floor((y - top) / height / (places + 1)) + Math.floor((x + OUTER) / width),
  };
}

/** By look, all the runs of steps in which a place keeps it. */
function runs(states: number[][], layout: Layout) {
  const paths = new Map<number, string>();
  states[0].forEach((_, place) => {
    for (let from = 0, to = 1; from < states.length; from = to++) {
      const look = states[from][place];
      while (states[to]?.[place] === look) to++;
      paths.set(look, (paths.get(look) ?? '') + layout.band([place + 0.05, place + 0.95], from, to));
    }
  });
  return [...paths];
}

interface Props {
  states: number[][];
  shape: 'wheel' | 'strip';
  zoom: Param<Zoom>;
  at: ReadonlySignal<number>;
  onStep(step: number): void;
}

export function GrayCode({ states, shape, zoom, at, onStep }: Props) {
  const [steps, places] = [states.length, states[0].length];
  const layout = useMemo(() => ({ wheel, strip })[shape](steps, places), [shape, steps, places]);
  const paths = useMemo(() => runs(states, layout), [states, layout]);
  const choose = ({ x, y }: { x: number; y: number }) => {
    const step = layout.stepAt(x, y);
    if (step >= 0 && step < steps) onStep(step);
  };
  return (
    <Stage
      label={`The Gray code as a ${shape}: ${plural(steps, 'arrangement')} of ${places} pieces`}
      zoom={zoom}
      onChoose={choose}
      live={<Cursor {...{ layout, steps, places, at }} />}
    >
      {paths.map(([look, path]) => (
        <path key={look} class={`code ${paint(look)}`} d={path} />
      ))}
    </Stage>
  );
}

function Cursor({
  layout,
  steps,
  places,
  at,
}: {
  layout: Layout;
  steps: number;
  places: number;
  at: Props['at'];
}) {
  const step = at.value % steps;
  return (
    <path
      class="here"
      data-at={step}
      d={layout.band([-0.15, places + 0.15], step, step + 1)}
      stroke-width="3"
    />
  );
}
