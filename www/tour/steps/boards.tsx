import { ask } from '../../engine';
import type { Answer } from '../../engine/pkg/hamlift';
import { wholeWord } from '../../engine/text';
import { numberParam, textParam } from '../../link/store';
import { saveCertificate } from '../../save/certificate';
import { Button } from '../../ui/controls';
import { grouped, sentence } from '../../ui/format';
import { Panel } from '../../ui/panel';
import { Playback } from '../../ui/playback';
import { Unanswered } from '../../ui/working';
import { CoverPanel } from '../../walk/cover-panel';
import { PuzzlePanel } from '../../walk/puzzle-panel';
import { choose, usePlayedWalk } from '../guide';
import { Figure, Outcome, Text, Try } from '../parts';

const board = textParam('board', 'cylinder:2x4');
const seed = numberParam('seed', 0);

const BOARDS = ['cylinder:2x3', 'cylinder:2x4', 'torus:3x3', 'cylinder:2x5', 'flat:2x3', 'flat:3x3'];
const inWords = (name: string) => name.replace(/^(\w+):(\d+)x(\d+)$/, '$2 × $3 $1');

/** In seconds. A link may name any board. */
const TIME_LIMIT = 30;

export function BoardsStep() {
  const options = { board: board.value, seed: seed.value, timeLimit: TIME_LIMIT };
  const search = ask('find', [options]);
  const { value: answer, pending } = search;
  const word = answer && wholeWord(answer);
  const walk = usePlayedWalk({
    word: word ?? '',
    options: { board: board.value, subgroup: word && answer.subgroup },
  });
  return (
    <>
      <Text title="Larger boards">
        <p>
          The recipe works on other boards. Take the largest cyclic group of symmetries that parity allows,
          fold the graph by it, and look for a cycle whose voltage generates the group. That search runs here,
          in your browser, and each answer is checked before it is shown.
        </p>
        <p>Sometimes there is no cycle to find, as on the two flat boards. The search then says why.</p>
        <p>
          The idea is an old one. Lifting a cycle by a generating voltage is known as the{' '}
          <dfn>Factor Group Lemma</dfn>, and the greatest number of repeats is close to what Gregor, Merino
          and Mütze call <a href="https://arxiv.org/abs/2205.08126">Hamilton compression</a>.
        </p>
        <Try>Choose another board. In Explore you can also choose the subgroup, or bring your own group.</Try>
      </Text>
      <Figure>
        <div class="tour-controls">
          {BOARDS.map((name) => (
            <Button key={name} pressed={name === board.value} onClick={() => choose(board, name)}>
              {inWords(name)}
            </Button>
          ))}
          <span class="spring" />
          <Button icon="shuffle" disabled={!word} onClick={() => choose(seed, seed.value + 1)}>
            Find another
          </Button>
          <Button
            icon="save"
            label="Download the certificate"
            disabled={!answer || answer.status === 'gave-up'}
            onClick={() => answer && saveCertificate(answer, options)}
          />
        </div>
        <div class="panels narrow-first">
          <PuzzlePanel walk={walk} />
          {answer && !word ? (
            <Panel title="Why not">
              <p class="empty tour-reason">{sentence(answer.reason ?? '')}</p>
            </Panel>
          ) : (
            <CoverPanel walk={walk} layout="rings" />
          )}
        </div>
        <Outcome walk={{ ...walk, pending: pending || walk.pending }} error={search.error}>
          {answer && <Result answer={answer} />}
        </Outcome>
        {!search.error && <Unanswered question={search} />}
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}

function Result({ answer: { status, states, repeat = 1 } }: { answer: Answer }) {
  if (status === 'gave-up') return <>No cycle was found, though there may be one.</>;
  if (status === 'none')
    return (
      <>
        There is <b>no Hamiltonian cycle</b> through the {grouped(states)} states.
      </>
    );
  return (
    <>
      A word of <b>{grouped(Number(states) / repeat)} moves</b>
      {repeat > 1 && `, repeated ${repeat} times,`} is a Hamiltonian cycle through all {grouped(states)}{' '}
      states.
    </>
  );
}
