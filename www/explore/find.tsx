// The search: at full speed, or step by step on a small quotient.
import { useLayoutEffect } from 'preact/hooks';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { Answer } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { flagParam } from '../link/store';
import { Button, Segmented, Toggle, Working } from '../ui/controls';
import { sentence } from '../ui/format';
import { usePlayer } from '../ui/player';
import { word } from '../walk/params';
import { useWalk } from '../walk/walk';
import { Failure } from './entry';
import { anySubgroup, find, finding, showFound, target } from './finding';
import { loadHere, pinSubgroup, type StepProps, shownOptions } from './lab';
import { Controls, Cover, Quotient } from './parts';
import { MAX_WATCHED_STEPS, Watch } from './watch';

const MAX_WATCHED_VERTICES = 130;

const watched = flagParam('watch');

export function Find({ walk }: StepProps) {
  const small = (walk.scene?.quotient?.vertices ?? Infinity) <= MAX_WATCHED_VERTICES;
  const options = small && watched.value ? shownOptions(walk) : null;
  const steps = useAnswer(engine, 'searchSteps', options && [options, MAX_WATCHED_STEPS]).value;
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
      <Controls title="A cycle" next={['lift', 'its lift']}>
        {!options && <Search walk={walk} />}
        {small && (
          <Toggle checked={!!options} onChange={watched.set}>
            Watch the backtracking step by step
          </Toggle>
        )}
        {steps && <Watch steps={steps} player={player} onUse={use} />}
      </Controls>
      <Quotient walk={pictured} />
      <Cover walk={pictured} layout={options ? 'sheets' : undefined} />
    </>
  );
}

function Search({ walk }: StepProps) {
  const { value: answer, seconds = 0, pending, progress, error } = finding.current;
  const start = () => {
    if (!anySubgroup.value) pinSubgroup(walk);
    find();
  };
  const onShow = answer && wholeWord(answer) === word.value;
  return (
    <>
      <p class="prose">Search a quotient for a cycle whose lift passes through every state.</p>
      <Segmented
        label="Find"
        value={target.value}
        onChange={target.set}
        options={[
          ['cycle', 'A Hamiltonian cycle'],
          ['path', 'A path'],
        ]}
      />
      <Toggle checked={anySubgroup.value} onChange={anySubgroup.set}>
        Let the search choose the subgroup
      </Toggle>
      {pending ? (
        <Working progress={progress} onCancel={finding.cancel} />
      ) : (
        <Button primary onClick={start}>
          {onShow ? 'Find another' : 'Find'}
        </Button>
      )}
      {answer?.status === 'found' && !onShow ? (
        <Button onClick={() => showFound(answer)}>Show the word last found</Button>
      ) : (
        <p aria-live="polite" data-status={answer?.status}>
          {answer && outcome(answer, seconds)}
        </p>
      )}
      <Failure error={error} />
    </>
  );
}

function outcome({ status, reason }: Answer, seconds: number) {
  const lead = {
    found: `Found and checked in ${seconds.toFixed(2)} s.`,
    none: 'There is none.',
    'gave-up': 'None was found, though there may be one.',
  }[status];
  return reason ? `${lead} ${sentence(reason)}` : lead;
}
