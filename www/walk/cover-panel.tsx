// The lifted cover: every state, and the word's cycles through them.

import type { ComponentChildren } from 'preact';
import { ask, type Scene } from '../engine';
import type { Exchange, SceneSummary } from '../engine/pkg/hamlift';
import type { Param } from '../link/store';
import type { Laps } from '../pictures/chords';
import { type CoverLayout, CoverPicture } from '../pictures/cover';
import { Dial } from '../pictures/dial';
import { Segmented, Toggle } from '../ui/controls';
import { grouped, plural, roughly } from '../ui/format';
import { Panel } from '../ui/panel';
import { useSteady } from '../ui/steady';
import { params } from './params';
import { StatePicture } from './state-picture';
import type { Walk } from './walk';

interface Props {
  walk: Walk;
  /** For a default of its own. */
  view?: Param<CoverLayout>;
  /** Shows this layout, and no switch for it. */
  layout?: CoverLayout;
  /** Shows the walk as a splice of the cover `before`, with its rings apart or `merged`. */
  splice?: { before: Scene; exchange: Exchange; merged: boolean };
  tools?: ComponentChildren;
  caption?: ComponentChildren;
}

export function CoverPanel(props: Props) {
  const { walk, splice, view = params.cover } = props;
  const { chords, coverZoom: zoom } = params;
  const { scene } = walk;
  const layout = props.layout ?? view.value;
  const figure = (splice?.before ?? scene)?.cover;
  const point = (state?: number) => {
    walk.state.value = state;
    walk.vertex.value = state === undefined ? undefined : scene?.cover?.vertices[state];
  };
  const tools = figure && (
    <>
      {layout === 'rings' && (
        <Toggle checked={chords.value} onChange={chords.set}>
          Chords
        </Toggle>
      )}
      {!props.layout && (
        <Segmented
          label="Cover layout"
          value={view.value}
          onChange={view.set}
          options={[
            ['rings', 'Rings'],
            ['sheets', 'Sheets'],
          ]}
        />
      )}
    </>
  );
  return (
    <Panel
      title="The lifted cover"
      name="cover"
      class="cover-panel"
      tools={
        <>
          {tools}
          {props.tools}
        </>
      }
      caption={props.caption ?? (scene && explain(scene, layout, chords.value))}
    >
      {scene && figure ? (
        <>
          <CoverPicture
            figure={figure}
            layout={layout}
            sheets={scene.summary.sheets}
            chords={chords.value && layout === 'rings'}
            laps={splice ? undefined : lapsOf(scene)}
            beads={!!scene.summary.lift && !splice}
            zoom={zoom}
            frame={walk.frame}
            track={scene.cover?.tracks[0]}
            pointed={splice ? undefined : walk.vertex}
            pointedState={walk.state}
            onPoint={point}
            failure={splice ? undefined : scene.summary.failure}
            exchange={splice?.exchange}
            merged={splice?.merged ? scene.cover : undefined}
          />
          <Pointed walk={walk} scene={scene} />
        </>
      ) : (
        scene && <Summary walk={walk} summary={scene.summary} />
      )}
    </Panel>
  );
}

/** Where there is no symmetry to show, the chords of this many moves stand out at a time. */
const STRETCH = 24;

/** A lap is once round the quotient, or failing that one period of the word. */
function lapsOf({ summary: { lift, vertices, report, failure }, cover }: Scene): Laps | undefined {
  if (!cover || failure) return undefined;
  const [track] = cover.tracks;
  const closed = track.length > 1 && track[0] === track.at(-1);
  const moves = Number(lift ? vertices : report.repeated?.period);
  const symmetric = closed && (moves < track.length - 1 || cover.tracks.length > 1);
  return symmetric ? { moves, turning: true } : { moves: STRETCH, turning: false };
}

function explain(scene: Scene, layout: CoverLayout, chords: boolean) {
  const { summary, cover, spec } = scene;
  const { report, sheets, lift, failure } = summary;
  if (!cover)
    return 'Too many states to draw. The dial shows the walk’s share of them, with a tick for each repeat.';
  const states = plural(report.states, 'state');
  if (layout === 'sheets') {
    const power = lift && sheets?.cyclic ? sheets.names.indexOf(lift.voltage) : -1;
    const rows = sheets?.cyclic
      ? `A row for each power of h = ${sheets.names[1] ?? 'id'}.`
      : 'A row for each element of K.';
    if (spec.sketch && !lift) return `${rows} The path lifts to every row.`;
    return power < 0
      ? rows
      : `${rows} Each lap comes back ${power ? `${plural(power, 'row')} further on` : 'on the same row'}.`;
  }
  const [track] = cover.tracks;
  if (failure) {
    const end = failure.firstSeen === undefined ? 'cannot be made' : 'closes the red loop';
    return `The walk as far as move ${grouped(failure.at)}, which ${end}. The rest of the ${states} are squeezed into the grey arc.`;
  }
  const dark = lapsOf(scene)?.turning
    ? ' The bold chords are one lap’s unused edges; every lap has the same, turned.'
    : ' Chords are the unused edges, bold near the playhead.';
  const unused = (lift ? ' A lap starts at each bead.' : '') + (chords ? dark : '');
  if (cover.tracks.length > 1 && (lift || !spec.sketch))
    return `${plural(cover.tracks.length, 'cycle')} of ${plural(track.length - 1, 'state')}, a ring each.${unused}`;
  const complete = report.verdict.startsWith('hamiltonian') || report.repeated?.cycles === 1;
  return complete
    ? `All ${states} in the walk’s order.${unused}`
    : `All ${states}; those off the walk are grey.`;
}

function Summary({ walk, summary: { report, length } }: { walk: Walk; summary: SceneSummary }) {
  const { repeated, states } = report;
  const cycle = repeated && repeated.verdict !== 'revisits' ? repeated : undefined;
  const lap = cycle ? BigInt(cycle.period) * BigInt(cycle.times) : length;
  const met = cycle ? lap : report.visited;
  const lines = cycle
    ? [
        `${plural(cycle.period, 'move')} × ${grouped(cycle.times)}`,
        cycle.cycles === 1
          ? 'in one cycle'
          : cycle.cycles
            ? `in each of ${plural(cycle.cycles, 'cycle')}`
            : 'in a simple cycle',
      ]
    : length
      ? [`the walk meets ${grouped(met)}${report.at ? ' before it fails' : ''}`]
      : [];
  return (
    <Dial
      figure={roughly(states)}
      lines={['states', ...lines]}
      lap={Number(lap)}
      share={Number(met) / Number(states)}
      ticks={cycle?.times}
      frame={walk.frame}
    />
  );
}

/** The board and the vertex of the state that is pointed at. */
function Pointed({ walk, scene }: { walk: Walk; scene: Scene }) {
  const rank = walk.state.value;
  const { value: state } = useSteady(ask('state', rank === undefined ? null : [scene.spec, rank]));
  if (rank === undefined || !state) return null;
  const vertex = scene.cover?.vertices[rank] ?? 0;
  return (
    <div class="pointed-state">
      {!scene.spec.options.group && <StatePicture scene={scene} tiles={state.tiles} flat pace={0} />}
      <p class="math">{state.name}</p>
      <p class="hint">over {scene.walk?.labels[vertex].name ?? `vertex ${vertex}`}</p>
    </div>
  );
}
