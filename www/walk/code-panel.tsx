// A walk among the arrangements of like pieces, as a Gray code.
import type { ComponentChildren } from 'preact';
import { ask, type Scene } from '../engine';
import { Segmented } from '../ui/controls';
import { plural } from '../ui/format';
import { lazy } from '../ui/lazy';
import { Panel } from '../ui/panel';
import { CoverPanel } from './cover-panel';
import { params } from './params';
import type { Walk } from './walk';

const GrayCode = lazy(async () => ({ default: (await import('../pictures/gray-code')).GrayCode }));

/** More steps than this are finer than any screen. */
const MAX_STEPS = 5000;

/** Whether this is a group with like pieces, and a walk that can be drawn whole. */
export function hasCode(scene?: Scene) {
  if (!scene?.spec.options.group || scene.surface) return false;
  const { tiles } = scene.start.state;
  const steps = Number(scene.summary.length);
  return new Set(tiles).size < tiles.length && steps > 0 && steps <= MAX_STEPS;
}

export function CodePanel({ walk, tools }: { walk: Walk; tools?: ComponentChildren }) {
  const shape = params.code.value;
  const states = ask('states', walk.scene && shape !== 'cover' ? [walk.scene.spec] : null).value;
  const shapes = (
    <>
      <Segmented
        label="Shape of the code"
        value={shape}
        onChange={params.code.set}
        options={[
          ['wheel', 'Wheel'],
          ['strip', 'Strip'],
          ['cover', 'Ring'],
        ]}
      />
      {tools}
    </>
  );
  if (shape === 'cover') return <CoverPanel walk={walk} layout="rings" tools={shapes} />;
  const reading =
    shape === 'wheel'
      ? 'clockwise from the top, each a spoke with its first bead outermost'
      : 'from left to right, each a column with its first bead on top';
  return (
    <Panel
      title="The Gray code"
      name="code"
      class="code-panel"
      tools={shapes}
      caption={states && `${plural(states.length, 'arrangement')}, ${reading}. Click one to go there.`}
    >
      {states ? (
        <GrayCode
          {...{ states, shape }}
          zoom={params.coverZoom}
          at={walk.player.at}
          onStep={(step) => walk.player.seek(step)}
        />
      ) : (
        <div class="stage" />
      )}
    </Panel>
  );
}
