import { effect } from '@preact/signals';
import { choiceParam, textParam } from '../../link/store';
import { Button } from '../../ui/controls';
import { plural } from '../../ui/format';
import { Playback } from '../../ui/playback';
import type { Player } from '../../ui/player';
import { reducedMotion } from '../../ui/tween';
import { CoverPanel } from '../../walk/cover-panel';
import { SS, TABLE_2_PRINTED } from '../../walk/examples';
import { QuotientPanel } from '../../walk/quotient-panel';
import { type StepProps, usePlayedWalk } from '../guide';
import { Figure, K0, LiftOutcome, Note, PaperCycles, Text, Try } from '../parts';

const word = textParam('word', SS);
const view = choiceParam('cover', ['sheets', 'rings']);

/** Plays to the end of the lap, or jumps there if it is already playing. */
function playLap(player: Player, moves: number) {
  const at = player.at.peek() % player.length.peek() || 0;
  const end = at - (at % moves) + moves;
  if (player.playing.peek() || reducedMotion()) return player.seek(end);
  player.seek(at);
  player.play();
  effect(function () {
    if (player.playing.value && player.at.value < end) return;
    if (player.playing.value) player.seek(end);
    this.dispose();
  });
}

export function LiftStep({ facts: { k0, table2 } }: StepProps) {
  const walk = usePlayedWalk({ word: word.value, options: { subgroup: 'K0' } });
  const { player } = walk;
  const lap = () => playLap(player, k0.vertices);
  return (
    <>
      <Text title="Lift the cycle">
        <p>
          Now unfold. Above each vertex of the quotient stands its coset, a column of {k0.order} states. One
          lap of the quotient crosses every column, and comes back to the first <em>on another row</em>.
        </p>
        <p>
          The symmetry between the two rows is the lap’s <dfn>voltage</dfn>. Each lap applies it again, so its
          order is the number of laps before the walk closes. Copies of the walk fill the rows that it missed.
        </p>
        <p>
          Up to rotation, reversal and reflection, the quotient has {k0.classes.length} Hamiltonian cycles,
          listed in the paper’s Table 2; <i>ss′</i> is a form of the first. A voltage that generated <K0 />{' '}
          would give a single cycle. The best gives {k0.classes[0].cycles}.
        </p>
        <Try>Go round lap by lap. Compare the words of Table 2, as sheets and as rings.</Try>
        {table2.map(
          ({ cycles }, row) =>
            cycles !== TABLE_2_PRINTED[row] && (
              <Note key={row}>
                Row {row + 1} of Table 2 lifts to {plural(cycles, 'cycle')}; the paper prints{' '}
                {TABLE_2_PRINTED[row]}. Its theorems do not depend on this.
              </Note>
            ),
        )}
      </Text>
      <Figure>
        <div class="tour-controls">
          <Button primary onClick={lap}>
            One more lap
          </Button>
          <PaperCycles word={word} />
        </div>
        <div class="panels">
          <QuotientPanel walk={walk} />
          <CoverPanel walk={walk} view={view} />
        </div>
        <LiftOutcome walk={walk} />
        <Playback player={player} failsAt={walk.scene?.summary.failure?.at} />
      </Figure>
    </>
  );
}
