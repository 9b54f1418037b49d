// The exhaustive search of a small quotient, step by step.
import type { SearchStep } from '../engine/pkg/hamlift';
import { Button, Select } from '../ui/controls';
import { grouped, plural } from '../ui/format';
import type { Player } from '../ui/player';

export const MAX_WATCHED_STEPS = 3000;

const STEP_WORDS = {
  forward: 'Extends the path.',
  back: 'Nothing more lies this way: takes a move back.',
  found: 'A Hamiltonian cycle of the quotient.',
  done: 'Every possibility has been tried.',
};

export function Watch({ steps, player, onUse }: { steps: SearchStep[]; player: Player; onUse(): void }) {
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
