import { numberParam } from '../../link/store';
import { Panel } from '../../ui/panel';
import { Playback } from '../../ui/playback';
import { CoverPanel } from '../../walk/cover-panel';
import { type StepProps, usePlayedWalk } from '../guide';
import { Figure, K0, LiftOutcome, Slider, Text, Try } from '../parts';

/** Which of the quotient's words is on show, from 1. */
const candidate = numberParam('candidate', 1, 1);

export function ParityStep({ facts: { states, k0, c, subgroups } }: StepProps) {
  const words = k0.classes.flatMap(({ members }) => members);
  const number = Math.min(candidate.value, words.length);
  const walk = usePlayedWalk({ word: words[number - 1], options: { subgroup: 'K0' } });
  const orders = [...new Set(subgroups.map(({ order }) => order))].sort((a, b) => b - a);
  const [largest, second] = orders;
  const row = (order: number) => {
    const alike = subgroups.filter((subgroup) => subgroup.order === order);
    return (
      <tr key={order} aria-current={order === c.order ? 'true' : undefined}>
        <td>{order}</td>
        <td>{alike[0].vertices}</td>
        <td>
          {alike.every(({ obstruction }) => obstruction) ? (
            <span class="error">× rules it out</span>
          ) : (
            'allows it'
          )}
        </td>
      </tr>
    );
  };
  return (
    <>
      <Text title={`Why no ${k0.vertices}-move word can work`}>
        <p>
          If a word, repeated <i>k</i> times, is a Hamiltonian cycle, then it has {states} / <i>k</i> moves
          and its product has order <i>k</i>. In <i>G</i>, the only order above {second} is {largest}. So a
          word shorter than <i>c</i> would have {k0.vertices} moves.
        </p>
        <p>
          Now think of a position as a permutation of the cells, blank included. Every move swaps two cells,
          so after {k0.vertices} moves the permutation is <em>even</em>.
        </p>
        <p>
          But an element of order {largest} must cycle all five tiles, which is even; turn the cylinder, also
          even; and swap the rows, which is three swaps. It is <em>odd</em>. So no word of {k0.vertices} moves
          has it as its product, and {c.moves} is the least possible.
        </p>
        <Try>
          Slide through all {k0.words} words of the quotient by <K0 />. Its generator <i>h</i> is odd, and
          every lap comes back an even number of rows further on.
        </Try>
      </Text>
      <Figure>
        <div class="tour-controls">
          <Slider
            label="Word"
            value={number}
            min={1}
            max={words.length}
            text={`${number} of ${words.length}`}
            onInput={candidate.set}
          />
          <code class="tour-word">{words[number - 1]}</code>
        </div>
        <div class="panels narrow-first">
          <Panel
            title={
              <>
                The orders in <i>G</i>
              </>
            }
            caption="Every order that an element has. The paper’s word is on the marked row."
          >
            <table class="table tour-orders">
              <thead>
                <tr>
                  <th>Repeats</th>
                  <th>Moves</th>
                  <th>Parity</th>
                </tr>
              </thead>
              <tbody>{orders.map(row)}</tbody>
            </table>
          </Panel>
          <CoverPanel walk={walk} layout="sheets" />
        </div>
        <LiftOutcome walk={walk} />
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}
