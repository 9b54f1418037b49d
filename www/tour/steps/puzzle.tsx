import type { Judgement } from '../../engine/pkg/hamlift';
import { grouped, plural } from '../../ui/format';
import { PAPER } from '../../walk/examples';
import { PuzzlePanel } from '../../walk/puzzle-panel';
import { type StepProps, useOwnWalk } from '../guide';
import { Figure, Outcome, OwnMoves, Text, Try } from '../parts';

export function PuzzleStep({ facts: { states, c } }: StepProps) {
  const walk = useOwnWalk();
  const report = walk.scene?.summary.report;
  return (
    <>
      <Text title="A puzzle on a cylinder">
        <p>
          Five tiles and a blank sit in two rows, and the rows wrap round. The blank always has three moves:
          left, <code>L</code>; right, <code>R</code>; and across to the other row, <code>V</code>.
        </p>
        <p>
          Sliding reaches all {states} positions. Can you pass through every one of them <em>exactly once</em>
          , and end where you began? Such a round trip is a <dfn>Hamiltonian cycle</dfn>.
        </p>
        <p>
          In <a href={PAPER.url}>a short paper</a>, {PAPER.author} gives one that fits on a line: {c.moves}{' '}
          moves, repeated {c.order} times. This tour shows where such a word comes from.
        </p>
        <Try>
          Click a tile next to the blank, or press <code>L</code>, <code>R</code> or <code>V</code>. Keep
          going right: how soon are you back at the start?
        </Try>
      </Text>
      <Figure>
        <OwnMoves walk={walk} />
        <div class="panels">
          <PuzzlePanel walk={walk} onMove={walk.move} />
        </div>
        <Outcome walk={walk}>{report && progress(report)}</Outcome>
      </Figure>
    </>
  );
}

function progress({ verdict, moves, visited, states, at = 0, firstSeen }: Judgement) {
  const share = `${grouped(visited)} of the ${states} positions`;
  if (moves === 0) return `This is the start: ${share}.`;
  if (verdict === 'hamiltonian-cycle') return `Back at the start, after all ${states}: a Hamiltonian cycle.`;
  if (verdict === 'cycle')
    return `Back at the start after ${plural(moves, 'move')}, with only ${share} seen.`;
  if (verdict !== 'revisits') return `${share}, and none of them twice.`;
  const earlier = firstSeen ? `the position after move ${grouped(firstSeen)}` : 'the start';
  return `Move ${grouped(at)} came back to ${earlier}. Until then you had seen ${share}.`;
}
