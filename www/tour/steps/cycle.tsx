import { textParam } from '../../link/store';
import { Button } from '../../ui/controls';
import { grouped, plural } from '../../ui/format';
import { Playback } from '../../ui/playback';
import { CoverPanel } from '../../walk/cover-panel';
import { THEOREM_2 } from '../../walk/examples';
import { QuotientPanel } from '../../walk/quotient-panel';
import { choose, type StepProps, usePlayedWalk } from '../guide';
import { Figure, K1, LiftOutcome, Text, Try, Value, WordField } from '../parts';

const word = textParam('word', THEOREM_2);

export function CycleStep({ facts: { states, k1, c, voltageOfC } }: StepProps) {
  const walk = usePlayedWalk({ word: word.value, options: { subgroup: 'K1' } });
  const lifts = [...new Set(k1.classes.map(({ cycles }) => cycles))].map((cycles) => ({
    cycles,
    words: k1.classes.filter((found) => found.cycles === cycles).map(({ word }) => word),
  }));
  const [best] = lifts;
  return (
    <>
      <Text title={`The ${c.moves}-move word`}>
        <p>
          Fold a little less. The smaller subgroup <K1 /> has {k1.order} elements, and its quotient has{' '}
          {k1.vertices} vertices. A complete search of it finds {grouped(k1.words)} words, in{' '}
          {k1.classes.length} classes.
        </p>
        <p>
          The paper’s word <i>c</i> belongs to one of them. Its voltage, <Value>{voltageOfC}</Value>, has
          order {c.order}, so it generates the whole subgroup (here again a conjugate of <K1 />
          ). The laps miss no row, and there is nothing to splice.
        </p>
        <p class="tour-theorem">
          <i>Theorem 2.</i> Repeated {c.order} times, the {c.moves} moves of <i>c</i> pass through all{' '}
          {states} positions, once each, and return to the start.
        </p>
        <p>
          It has company: {best.words.length} of the {k1.classes.length} classes lift to{' '}
          {plural(best.cycles, 'cycle')}.
        </p>
        <Try>
          Play it, and count the beads on the ring. Then look at the other classes: each press of a button
          shows the next of its kind.
        </Try>
      </Text>
      <Figure>
        <div class="tour-controls">
          <WordField walk={walk} word={word} />
          <Button pressed={word.value === THEOREM_2} onClick={() => choose(word, THEOREM_2)}>
            The paper’s word
          </Button>
        </div>
        <div class="tour-controls">
          <span>Classes that lift to</span>
          {lifts.map(({ cycles, words }) => {
            const at = words.indexOf(word.value);
            return (
              <Button
                key={cycles}
                pressed={at >= 0}
                onClick={() => choose(word, words[(at + 1) % words.length])}
              >
                {plural(cycles, 'cycle')}{' '}
                <span class="hint">({at < 0 ? words.length : `${at + 1} of ${words.length}`})</span>
              </Button>
            );
          })}
        </div>
        <div class="panels">
          <QuotientPanel walk={walk} />
          <CoverPanel walk={walk} />
        </div>
        <LiftOutcome walk={walk} />
        <Playback player={walk.player} failsAt={walk.scene?.summary.failure?.at} />
      </Figure>
    </>
  );
}
