// The search: at full speed, or step by step on a small quotient.
import { useLayoutEffect, useState } from 'preact/hooks';
import { useCall, useJob, useStable } from '../engine/hooks';
import type { Options, SearchStep } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { Button, Segmented, Select, Toggle, Working } from '../ui/controls';
import { grouped, plural, sentence } from '../ui/format';
import { type Player, usePlayer } from '../ui/player';
import { params, spaceOptions } from '../walk/params';
import { useWalk } from '../walk/walk';
import { jobs, lab, loadHere, type StepProps, shownOptions } from './lab';
import { Controls, Cover, Failure, Quotient } from './parts';

const MAX_WATCHED_VERTICES = 130;
const MAX_WATCHED_STEPS = 3000;

export function Find({ walk }: StepProps) {
  const shown = useStable(shownOptions(walk));
  const [watched, setWatched] = useState<Options | null>(null);
  const options = watched === shown ? watched : null;
  const steps = useCall(lab, 'searchSteps', options && [options, MAX_WATCHED_STEPS]).value;
  const player = usePlayer(steps?.length ?? 0);
  const path = steps?.[player.at.value - 1]?.word ?? '';
  const watching = useWalk(options && { word: path, options, sketch: true });
  useLayoutEffect(() => watching.player.seek(watching.scene?.summary.report.moves ?? 0), [watching.scene]);
  useLayoutEffect(() => {
    player.seek(0);
    player.play();
  }, [steps]);

  const small = (walk.scene?.quotient?.vertices ?? Infinity) <= MAX_WATCHED_VERTICES;
  const pictured = options && watching.scene ? watching : walk;
  const use = () => {
    setWatched(null);
    loadHere(walk, path);
  };
  return (
    <>
      <Controls title="A cycle" next={['lift', 'its lift']}>
        {!options && <Search walk={walk} />}
        {small && (
          <Toggle checked={!!options} onChange={(on) => setWatched(on ? shown : null)}>
            Watch the backtracking step by step
          </Toggle>
        )}
        {options && steps && <Watch steps={steps} player={player} onUse={use} />}
      </Controls>
      <Quotient walk={pictured} />
      <Cover walk={pictured} layout={options ? 'sheets' : undefined} />
    </>
  );
}

function Search({ walk }: StepProps) {
  const job = useJob(jobs, spaceOptions());
  const [path, setPath] = useState(false);
  const [anySubgroup, setAnySubgroup] = useState(true);
  const [seed, setSeed] = useState(0);
  const [outcome, setOutcome] = useState<{ status: string; text: string }>();
  // The worker starts while the reader chooses.
  useCall(jobs, 'families', []);

  const find = async () => {
    const began = performance.now();
    setOutcome(undefined);
    const found = await job.run('find', [
      { ...(anySubgroup ? spaceOptions() : shownOptions(walk)), path, seed },
    ]);
    if (!found) return;
    const { status, reason = '' } = found;
    const seconds = ((performance.now() - began) / 1000).toFixed(2);
    const lead = {
      found: `Found and checked in ${seconds} s.`,
      none: 'There is none.',
      'gave-up': 'None was found, though there may be one.',
    }[status];
    setOutcome({ status, text: `${lead} ${reason && sentence(reason)}` });
    setSeed(seed + 1);
    const word = wholeWord(found);
    if (word === undefined) return;
    walk.load(word);
    if (found.subgroup && (anySubgroup || params.subgroup.value === '')) params.subgroup.set(found.subgroup);
  };
  return (
    <>
      <p class="prose">Search a quotient for a cycle whose lift passes through every state.</p>
      <Segmented
        label="Find"
        value={path}
        onChange={setPath}
        options={[
          [false, 'A Hamiltonian cycle'],
          [true, 'A path'],
        ]}
      />
      <Toggle checked={anySubgroup} onChange={setAnySubgroup}>
        Let the search choose the subgroup
      </Toggle>
      {job.pending ? (
        <Working progress={job.progress} onCancel={job.cancel} />
      ) : (
        <Button primary onClick={find}>
          {outcome?.status === 'found' ? 'Find another' : 'Find'}
        </Button>
      )}
      <p aria-live="polite" data-status={outcome?.status}>
        {outcome?.text}
      </p>
      <Failure error={job.error} />
    </>
  );
}

const STEP_WORDS = {
  forward: 'Extends the path.',
  back: 'Nothing more lies this way: takes a move back.',
  found: 'A Hamiltonian cycle of the quotient.',
  done: 'Every possibility has been tried.',
};

function Watch({ steps, player, onUse }: { steps: SearchStep[]; player: Player; onUse(): void }) {
  const [at, playing] = [player.at.value, player.playing.value];
  const step: SearchStep | undefined = steps[at - 1];
  const count = (kind: string) => steps.slice(0, at).filter((step) => step.kind === kind).length;
  const nextFound = steps.findIndex((step, i) => i >= at && step.kind === 'found');
  return (
    <>
      <div class="row">
        <Button icon="back" label="Previous search step" onClick={() => player.step(-1)} />
        <Button
          primary
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause the search' : 'Run the search'}
          onClick={() => player.toggle()}
        />
        <Button icon="forward" label="Next search step" onClick={() => player.step(1)} />
        <Select
          label="Search speed"
          value={player.speed.value}
          options={[1, 4, 15, 60].map((s) => [s, `${s} / s`])}
          onChange={(s) => (player.speed.value = s)}
        />
      </div>
      <p class="advice" data-step={at}>
        Step {grouped(at)}. {step ? STEP_WORDS[step.kind] : 'Starts at the start’s orbit.'}{' '}
        {at === MAX_WATCHED_STEPS && 'The recording ends here.'}
      </p>
      <p>
        <code>{step?.word}</code>
      </p>
      <p class="hint">
        So far {plural(count('found'), 'cycle')} found, and {plural(count('back'), 'move')} taken back. Forced
        edges and a test of connectivity cut off most dead ends before they are entered.
      </p>
      <div class="row">
        <Button disabled={nextFound < 0} onClick={() => player.seek(nextFound + 1)}>
          Skip to the next cycle
        </Button>
        <Button disabled={step?.kind !== 'found'} onClick={onUse}>
          Use this cycle
        </Button>
      </div>
    </>
  );
}
