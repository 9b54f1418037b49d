import { useComputed } from '@preact/signals';
import { ask } from '../../engine';
import type { Edge } from '../../engine/pkg/hamlift';
import { wholeWord } from '../../engine/text';
import { PageLink } from '../../link/page-link';
import { checkpoint, choiceParam, flagParam, textParam } from '../../link/store';
import { Button, Segmented } from '../../ui/controls';
import { plural, sentence } from '../../ui/format';
import { Panel } from '../../ui/panel';
import { Playback } from '../../ui/playback';
import { useSteady } from '../../ui/steady';
import { Unanswered } from '../../ui/working';
import { CoverPanel } from '../../walk/cover-panel';
import { SS } from '../../walk/examples';
import { spliceCaption, spliceOf } from '../../walk/splice';
import { choose, type Facts, type StepProps, usePlayedWalk } from '../guide';
import { Figure, Note, Outcome, PaperCycles, Sub, Text, Try, Value } from '../parts';

const word = textParam('word', SS);
const goal = choiceParam('into', ['path', 'cycle']);
const merged = flagParam('merged');

/** The letters of ss′, as the proof of Theorem 1 counts them. */
const PRINTED = { R: 5, L: 7 };

export function SpliceStep({ facts }: StepProps) {
  const splicing = ask('splice', [word.value, { path: goal.value === 'path' }]);
  const { value: answer, error, pending } = useSteady(splicing);
  const joined = answer && wholeWord(answer);
  const walk = usePlayedWalk(joined ? { word: joined, options: { subgroup: 'K0' } } : null);
  const splice = spliceOf(walk, pending ? undefined : word.value);
  // At rest on the start, the playhead would hide the first cut.
  const frame = useComputed(() => (walk.frame.value?.at ? walk.frame.value : undefined));
  const { cycles, period = 0, times = 0 } = facts.ss.repeated ?? {};
  const toggle = () => {
    checkpoint();
    merged.set(!merged.value);
  };
  return (
    <>
      <Text title="Splice the cycles">
        <p>
          The lift of <i>ss′</i> is {cycles} cycles of {Number(period) * times} states. Each state has one
          edge that they leave unused, and some of those edges lead from one cycle to the other.
        </p>
        <p>
          So for <i>ss′</i>, go round the first cycle, but change the very last move from <code>R</code> to{' '}
          <code>L</code>. Instead of closing, the walk steps across. Go round the second cycle, and stop just
          short. That is a Hamiltonian <em>path</em>: the paper’s Theorem 1.
        </p>
        <p>
          To get a cycle, every loose end must be tied: the edges taken out and put in have to alternate round
          a closed loop. That works too, but spoils the repetition.
        </p>
        <Try>
          {merged.value
            ? 'Part the rings again to see where they were cut.'
            : 'Find the cuts, then merge the rings.'}{' '}
          Ask for a cycle, or start from more rings.
        </Try>
        <Notes facts={facts} />
      </Text>
      <Figure>
        <div class="tour-controls">
          <Button primary onClick={toggle}>
            {merged.value ? 'Part the rings' : 'Merge the rings'}
          </Button>
          <PaperCycles word={word} />
          <Segmented
            label="Splice into"
            value={goal.value}
            onChange={(into) => choose(goal, into)}
            options={[
              ['path', 'Into a path'],
              ['cycle', 'Into a cycle'],
            ]}
          />
        </div>
        <div class="panels narrow-last">
          <CoverPanel
            walk={{ ...walk, frame }}
            layout="rings"
            splice={splice && { ...splice, merged: merged.value }}
            caption={spliceCaption(merged.value)}
          />
          <Panel
            title="The exchange"
            caption={joined && <PageLink to={{ word: joined }}>Open the spliced word in Check</PageLink>}
          >
            <section class="scroller" tabindex={0} aria-label="The edges and the word">
              <Edges title="× Taken out" edges={answer?.removed} />
              <Edges title="+ Put in" edges={answer?.added} />
              <h3 class="label">The spliced word</h3>
              <code>{joined}</code>
            </section>
          </Panel>
        </div>
        <Outcome walk={{ ...walk, pending: pending || walk.pending }} error={error}>
          {answer &&
            (joined ? (
              <>
                From {plural(answer.cycles, 'cycle')}, <b>{plural(answer.removed.length, 'edge')} out</b> and{' '}
                <b>{answer.added.length} in</b>. {walk.scene?.summary.sentence}
              </>
            ) : (
              sentence(answer.reason ?? 'No splice was found')
            ))}
        </Outcome>
        {!answer && !error && <Unanswered question={splicing} />}
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}

function Edges({ title, edges = [] }: { title: string; edges?: Edge[] }) {
  return (
    <>
      <h3 class="label">{title}</h3>
      <ul class="tour-edges">
        {edges.map(({ from, letter, to }) => (
          <li key={from + letter}>
            {from} <code>{letter}</code> {to}
          </li>
        ))}
      </ul>
    </>
  );
}

function Notes({ facts: { ss, table1, twoLefts } }: { facts: Facts }) {
  const count = (letter: string) => ss.letters.find((entry) => entry.letter === letter)?.count;
  const [{ g, rho }] = table1.rows;
  return (
    <>
      <Note>
        The word <i>ss′</i> has {count('R')} <code>R</code>s and {count('L')} <code>L</code>s, and so the
        product <Value>{ss.product}</Value>; the paper’s proof counts {PRINTED.R} and {PRINTED.L}.
      </Note>
      <Note>
        The step across ends at <Value>{twoLefts}</Value>. The proof calls {rho} <Sub of="g">1</Sub>; it is{' '}
        <Sub of="ρ">1</Sub>, and <Sub of="g">1</Sub> is {g}. The theorem stands.
      </Note>
    </>
  );
}
