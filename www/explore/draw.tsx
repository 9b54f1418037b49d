// Drawing a cycle by hand, with the search as a guide.

import { useState } from 'preact/hooks';
import { ask, type Scene } from '../engine';
import type { Prospect } from '../engine/pkg/hamlift';
import { Button, classes } from '../ui/controls';
import { roughly } from '../ui/format';
import { useSteady } from '../ui/steady';
import { Failure } from '../ui/working';
import { CoverPanel } from '../walk/cover-panel';
import { word } from '../walk/params';
import { MoveButtons, useMoveKeys } from '../walk/puzzle-panel';
import { loadHere, type StepProps, shownOptions } from './lab';
import { Controls, Quotient } from './parts';
import { isFinished } from './walks';

const PROSPECTS: Record<Prospect, string> = {
  complete: 'That is a Hamiltonian cycle of the quotient.',
  open: 'This path can still be completed.',
  stuck: 'This path can no longer be completed. Undo to try another way.',
  unknown: 'A short search could not tell whether this path can be completed.',
};

/** What there is to say of a word that needs no more drawing, but is no cycle from the start's vertex. */
function finishedElsewhere({ summary }: Scene) {
  return summary.lift
    ? 'This word is a Hamiltonian cycle of the quotient, from another vertex than the start’s. Start again to draw your own.'
    : 'This word already passes through every state. Start again to draw a cycle of this quotient.';
}

function describe(prospect: Prospect, scene: Scene) {
  if (prospect === 'complete') return PROSPECTS.complete;
  if (isFinished(scene)) return finishedElsewhere(scene);
  const none = prospect === 'stuck' && scene.summary.report.moves === 0;
  return none ? 'This quotient has no Hamiltonian cycle.' : PROSPECTS[prospect];
}

export function Draw({ walk }: StepProps) {
  const { scene, player } = walk;
  const options = shownOptions(walk);
  const {
    value: advice,
    error,
    pending,
  } = useSteady(ask('advise', scene?.quotient && options ? [scene.spec.word, options] : null));
  const [hintFor, setHintFor] = useState<string>();
  useMoveKeys(walk, walk.move);

  const moves = Number(scene?.summary.report.moves ?? 0);
  const complete = !!scene && isFinished(scene);
  const edges = scene?.walk?.edges.flatMap((e) => scene.quotient?.edges[e] ?? []) ?? [];
  const visited = new Set([0, ...edges.flatMap(({ from, to }) => [from, to])]);
  const mood = complete ? 'complete' : advice?.prospect;
  const closing = moves === (scene?.quotient?.vertices ?? 0) - 1;
  const ways = complete
    ? []
    : (scene?.end.ways.filter(({ vertex = -1 }) => (closing ? vertex === 0 : !visited.has(vertex))) ?? []);
  const fresh = pending || walk.pending ? undefined : advice;
  const hint = hintFor === word.value ? fresh?.hint : undefined;
  const onVertex = (vertex: number) => {
    const there = ways.filter((way) => way.vertex === vertex);
    const way = there.find(({ letter }) => letter === fresh?.hint) ?? there[0];
    if (way && !walk.pending) walk.move(way.letter);
  };
  const undo = () =>
    options && walk.revise(async ({ word }) => (await ask('advise', [word, options]).result()).undone);
  const finish = () => {
    loadHere(walk, fresh?.completion ?? '');
    player.seek(moves);
  };
  const said = advice && scene && describe(advice.prospect, scene);
  return (
    <>
      <Controls title="A cycle" class="drawing" next={complete ? ['lift', 'its lift'] : undefined}>
        {scene && !scene.quotient ? (
          <p class="prose">
            With {roughly(scene.summary.vertices)} vertices, this quotient is too large to draw on.
          </p>
        ) : (
          <>
            <p class="prose">
              Click an outlined vertex, or press a letter, to extend the path. Visit every vertex once and
              come back.
            </p>
            <dl class="figures">
              <div>
                <dt>Vertices visited</dt>
                <dd>
                  {visited.size} of {scene?.quotient?.vertices}
                </dd>
              </div>
            </dl>
            <div class="row">
              <MoveButtons ways={complete ? [] : (scene?.end.ways ?? [])} onMove={walk.move} />
              <span class="spring" />
              <Button icon="undo" disabled={moves === 0} onClick={undo}>
                Undo
              </Button>
            </div>
            <p class={classes('advice', mood)} aria-live="polite" data-prospect={fresh && mood}>
              {said}{' '}
              {hint && (
                <>
                  Try <code>{hint}</code>.
                </>
              )}
            </p>
            <div class="row">
              <Button disabled={!fresh?.hint} onClick={() => setHintFor(word.value)}>
                Hint
              </Button>
              <Button disabled={!fresh?.completion} onClick={finish}>
                Finish it for me
              </Button>
              <Button quiet={!complete} disabled={moves === 0} onClick={() => loadHere(walk, '')}>
                Start again
              </Button>
            </div>
            <Failure error={error} />
          </>
        )}
      </Controls>
      <Quotient
        walk={walk}
        offered={ways.flatMap(({ vertex }) => vertex ?? [])}
        hinted={ways.find(({ letter }) => letter === hint)?.vertex}
        onVertex={onVertex}
      />
      <CoverPanel walk={walk} layout={complete ? undefined : 'sheets'} />
    </>
  );
}
