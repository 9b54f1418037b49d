// The search: at full speed, or step by step on a small quotient.

import { useLayoutEffect } from 'preact/hooks';
import { ask } from '../engine';
import { RisingTower } from '../tower/lazy';
import { Toggle } from '../ui/controls';
import { usePlayer } from '../ui/player';
import { params } from '../walk/params';
import { useWalk } from '../walk/walk';
import { finding, methodFor } from './finding';
import { loadHere, type StepProps, shownOptions } from './lab';
import { Controls, Pictures } from './parts';
import { Search } from './search';
import { MAX_WATCHED_STEPS, Watch } from './watch';

const MAX_WATCHED_VERTICES = 130;

const watched = params.watch;

export function Find({ walk }: StepProps) {
  const byTower = methodFor(walk.scene) === 'tower';
  const small = !byTower && (walk.scene?.quotient?.vertices ?? Infinity) <= MAX_WATCHED_VERTICES;
  const options = small && watched.value ? shownOptions(walk) : null;
  const steps = ask('searchSteps', options && [options, MAX_WATCHED_STEPS]).value;
  const player = usePlayer(steps?.length ?? 0);
  const path = steps?.[player.at.value - 1]?.word ?? '';
  const watching = useWalk(options && { word: path, options, sketch: true });
  useLayoutEffect(() => watching.player.seek(watching.scene?.summary.report.moves ?? 0), [watching.scene]);
  useLayoutEffect(() => {
    player.seek(0);
    player.play();
  }, [steps]);

  const pictured = options && watching.scene ? watching : walk;
  const use = () => {
    loadHere(walk, path);
    watched.set(false);
  };
  return (
    <>
      <Controls title="A cycle" next={byTower ? ['where', 'where am I?'] : ['lift', 'its lift']}>
        {!options && <Search walk={walk} />}
        {small && (
          <Toggle checked={!!options} onChange={watched.set}>
            Watch the backtracking step by step
          </Toggle>
        )}
        {steps && <Watch steps={steps} player={player} onUse={use} />}
      </Controls>
      {byTower && finding.latest?.pending ? (
        <RisingTower news={finding.latest.news} />
      ) : (
        <Pictures walk={pictured} layout={options ? 'sheets' : undefined} />
      )}
    </>
  );
}
