import { numberParam } from '../../link/store';
import { Legend } from '../../pictures/quotient-edges';
import { plural } from '../../ui/format';
import { Panel } from '../../ui/panel';
import { PuzzlePanel } from '../../walk/puzzle-panel';
import { StateGraph } from '../graph';
import { type StepProps, useOwnWalk } from '../guide';
import { Figure, Outcome, OwnMoves, Slider, Text, Try } from '../parts';

const reach = numberParam('radius', 3, 1);

export function GraphStep({ facts: { states, moves, shells } }: StepProps) {
  const walk = useOwnWalk();
  const farthest = shells.counts.length - 1;
  const { distance } = shells.states[walk.frame.value?.rank ?? 0];
  // The picture grows to keep the reader's position in it.
  const radius = Math.min(farthest, Math.max(reach.value, distance));
  const counts = shells.counts.slice(0, radius + 1);
  const quotient = walk.scene?.quotient;
  return (
    <>
      <Text title="The Cayley graph">
        <p>
          Draw a vertex for each position, or <dfn>state</dfn>, and an edge for each move. Since moves are
          multiplications, this is a <dfn>Cayley graph</dfn> of <i>G</i>: it has {moves.length} edges at every
          vertex, and looks the same from each of them.
        </p>
        <p>
          A word is now a walk, and we want a closed walk through all {states} vertices. Near the start the
          graph is almost a tree. Farther out its branches run into one another, and no position is more than{' '}
          {farthest} moves away.
        </p>
        <p>
          A walk that never turns back has a choice at every move, and a bad choice may show only hundreds of
          moves later. We need a smaller graph to search.
        </p>
        <Try>
          Drag the slider to see the whole graph. Then walk in it: can you find the hexagon that{' '}
          <code>R</code> alone goes round?
        </Try>
      </Text>
      <Figure>
        <OwnMoves walk={walk} />
        <div class="panels narrow-first">
          <PuzzlePanel walk={walk} onMove={walk.move} caption="" />
          <Panel
            title="The state graph"
            name="graph"
            tools={
              <Slider
                label="Distance"
                value={radius}
                min={1}
                max={farthest}
                text={plural(radius, 'move')}
                onInput={reach.set}
              />
            }
            caption={
              quotient && (
                <>
                  <Legend figure={quotient} /> The start is at the centre, and each circle is one move
                  farther.
                </>
              )
            }
          >
            {quotient && <StateGraph shells={shells} kinds={quotient.kinds} walk={walk} radius={radius} />}
          </Panel>
        </div>
        <Outcome walk={walk}>
          Within {plural(radius, 'move')} of the start lie {counts.join(' + ')} ={' '}
          <b>{counts.reduce((sum, count) => sum + count)}</b> positions. Yours is {plural(distance, 'move')}{' '}
          away.
        </Outcome>
      </Figure>
    </>
  );
}
