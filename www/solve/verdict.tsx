// Solvable or not, and why.
import type { EngineError } from '../engine';
import type { Position, Solvability, Solved } from '../engine/pkg/hamlift';
import { Button, classes } from '../ui/controls';
import { plural, sentence } from '../ui/format';
import { Icon } from '../ui/icons';
import * as params from './params';
import { swapped } from './position';

interface VerdictProps {
  position?: Position;
  verdict?: Solvability;
  best?: Solved;
  error?: EngineError;
  /** The error is in the goal's text. */
  inGoal: boolean;
}

function headline(verdict: Solvability, best?: Solved) {
  if (!verdict.solvable) return 'Unsolvable: no moves lead to the goal.';
  if (!best) return 'Solvable.';
  if (best.length === 0) return 'Solved.';
  const moves = plural(best.length, 'move');
  return best.optimal ? `Solvable in ${moves}, and no fewer.` : `Solvable in at most ${moves}.`;
}

function trouble({ kind }: EngineError, inGoal: boolean) {
  if (kind === 'crash') return 'There is no verdict.';
  if (kind === 'misfit') return `The ${inGoal ? 'goal' : 'position'} is for another board.`;
  return `The ${inGoal ? 'goal' : 'position'} cannot be read.`;
}

export function Verdict({ position, verdict, best, error, inGoal }: VerdictProps) {
  const state = error ? 'error' : verdict && (verdict.solvable ? 'solvable' : 'unsolvable');
  const swap = error ? undefined : verdict?.swap;
  const mend = (from: Position, [a, b]: number[]) =>
    params.show(swapped(from, from.tiles.indexOf(a), from.tiles.indexOf(b)));
  return (
    <div class={classes('solve-verdict', state !== 'solvable' && 'no')}>
      <div id="solvability" role="status" data-verdict={state}>
        {state && (
          <p class="solve-headline">
            <Icon name={error ? 'alert' : verdict?.solvable ? 'check' : 'close'} />
            {error ? trouble(error, inGoal) : verdict && headline(verdict, best)}
          </p>
        )}
        <p class="prose">
          {error ? sentence(error.message.replace('name the board', 'choose the size')) : verdict?.reason}
        </p>
      </div>
      {error?.kind === 'misfit' && inGoal && (
        <p class="row">
          <Button onClick={() => params.goal.set('')}>Use the usual goal</Button>
        </p>
      )}
      {error?.kind === 'misfit' && !inGoal && (
        <p class="row">
          <Button onClick={() => params.sized.set(false)}>Use the position’s size</Button>
          <span class="hint">Or press Scramble for a position of this size.</span>
        </p>
      )}
      {position && swap && (
        <p class="row">
          <Button onClick={() => mend(position, swap)}>
            Swap {swap[0]} and {swap[1]}
          </Button>
          <span class="hint">Lifting them out and exchanging them makes it solvable.</span>
        </p>
      )}
    </div>
  );
}
