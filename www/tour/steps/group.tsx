import { Puzzle } from '../../pictures/puzzle';
import { Button } from '../../ui/controls';
import { Panel } from '../../ui/panel';
import { useMoveKeys } from '../../walk/puzzle-panel';
import { type StepProps, useOwnWalk } from '../guide';
import { Figure, Outcome, OwnMoves, Sub, Text, Try, Value } from '../parts';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

export function GroupStep({ facts: { states, start, moves, shells } }: StepProps) {
  const walk = useOwnWalk();
  useMoveKeys(walk, walk.move);
  const [frame, board] = [walk.frame.value, walk.scene?.summary.board];
  const { label, moves: ways } = shells.states[frame?.rank ?? 0];
  const [sigma, x, y] = label.name.match(/\d+/g) ?? [''];
  const slide = (cell: number) => {
    const way = frame?.ways.find((way) => way.cell === cell);
    if (way) walk.move(way.letter);
  };
  return (
    <>
      <Text title="Positions are group elements">
        <p>
          Stand on the blank and read the tiles: first the rest of your row, going right, then the other row,
          from your own column. That is a permutation <i>σ</i>. With the blank’s row <i>x</i> and column{' '}
          <i>y</i>, it names the position.
        </p>
        <p>
          So the {states} positions are the elements of the group{' '}
          <Value>
            <i>G</i> = <Sub of="S">{sigma.length}</Sub> × ℤ/{board?.rows} × ℤ/{board?.cols}
          </Value>
          , and the start, <Value>{start.name}</Value>, is its identity.
        </p>
        <p>
          Why read from the blank? Because then a move reshuffles the reading in the same way, wherever the
          blank is. Each move <em>multiplies on the right</em> by one fixed element, and a word leads to the
          product of its letters.
        </p>
        <Try>
          Make some moves. The middle column never changes: it says which places of the old <i>σ</i> to read,
          and what to add to <i>x</i> and <i>y</i>.
        </Try>
      </Text>
      <Figure>
        <OwnMoves walk={walk} />
        <div class="panels">
          <Panel
            title="Read from the blank"
            name="reading"
            caption="Read in the order of the tags. Count rows and columns from&nbsp;0."
          >
            {board && (
              <Puzzle
                board={board}
                tiles={label.tiles}
                flat
                active={frame?.ways.map(({ cell }) => cell)}
                onTile={slide}
                overlay={[...sigma].map((tile, place) => {
                  const cell = label.tiles.indexOf(Number(tile));
                  const at = [(cell % board.cols) * 100 + 21, Math.floor(cell / board.cols) * 100 + 21];
                  return (
                    <g key={tile} class="reading" transform={`translate(${at})`}>
                      <rect x="-11" y="-11" width="32" height="18" rx="9" />
                      <text x="5" y="2">
                        {ORDINALS[place]}
                      </text>
                    </g>
                  );
                })}
              />
            )}
          </Panel>
          <Panel
            title="A move is a product"
            caption={
              <>
                The product <i class="math">στ</i> sends <i class="math">i</i> to <i class="math">σ(τ(i))</i>.
              </>
            }
          >
            <table class="table tour-products">
              <caption>
                You are at <b>{label.name}</b>
              </caption>
              <thead>
                <tr>
                  <th>Move</th>
                  <th>multiplies by</th>
                  <th>and gives</th>
                </tr>
              </thead>
              <tbody>
                {moves.map(({ letter, element }, i) => (
                  <tr key={letter}>
                    <td>
                      <Button label={`Move ${letter}`} onClick={() => walk.move(letter)}>
                        <code>{letter}</code>
                      </Button>
                    </td>
                    <td>{element}</td>
                    <td>{shells.states[ways[i][1]].label.name}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Panel>
        </div>
        <Outcome walk={walk}>
          The tiles read <b>{sigma}</b> from the blank, which is in row <b>{x}</b> and column <b>{y}</b>.
        </Outcome>
      </Figure>
    </>
  );
}
