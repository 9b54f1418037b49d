// Ways to enter a position: as text, from the examples, or by scrambling.

import { batch } from '@preact/signals';
import { ask, type EngineError } from '../engine';
import type { Board } from '../engine/pkg/hamlift';
import { boardName } from '../engine/text';
import { checkpoint, link, type Param } from '../link/store';
import { Button, Segmented, Select } from '../ui/controls';
import { Editor } from '../ui/editor';
import { range, sentence } from '../ui/format';
import { Menu } from '../ui/menu';
import { notify } from '../ui/notices';
import * as params from './params';
import { positionText } from './position';

const EXAMPLES = [
  ['Loyd’s 14-15 puzzle', 'flat:4x4', '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'],
  ['The same swap on a 4 × 3 cylinder', 'cylinder:4x3', '1 2 3/4 5 6/7 8 9/11 10 0'],
  ['A row stuck at 1 2 4 3', 'flat:4x4', '1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0', 'rows'],
  ['The 8-puzzle, reversed', 'flat:3x3', '8 7 0/6 5 4/3 2 1'],
  ['The 15-puzzle, transposed: slow to prove', 'flat:4x4', '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0'],
  ['A single row', 'flat:1x4', '2 3 1 0'],
] as const;

const KINDS = [
  ['flat', 'Flat'],
  ['cylinder', 'Cylinder'],
  ['torus', 'Torus'],
] as const;

const MOST_MOVES = 100_000;

const count = params.randomMoves;

const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** The last position that the page supplied. Any other is the reader's, and outlasts a change of size. */
let supplied = params.FIRST_POSITION;

const report = (error: EngineError) => error.kind === 'crash' || notify(sentence(error.message));

/** Scrambles from the goal, if that suits the board; by `moves`, or else uniformly. */
async function scramble(board: Board, moves?: number) {
  const before = link.peek();
  const from = (goal?: string) =>
    ask('scramble', [{ board: boardName(board), goal }, seed(), moves]).result();
  const position = await from(params.goal.value.trim() || undefined).catch(() => from());
  // Whatever the reader has chosen or typed meanwhile comes first.
  if (
    (params.sized.value && link.peek().board !== before.board) ||
    (link.peek().position !== before.position && params.position.value !== supplied)
  )
    return;
  supplied = positionText(position);
  params.show(position);
}

function setBoard(board: Board) {
  checkpoint();
  batch(() => {
    params.board.set(board);
    params.sized.set(true);
    params.at.set(0);
  });
}

function resize(board: Board) {
  setBoard(board);
  if (params.position.value !== supplied) return;
  scramble(board).catch(report);
}

const edit = (param: Param<string>) => (text: string) => {
  param.set(text);
  params.at.set(0);
};

function editPosition(text: string) {
  edit(params.position)(text);
  params.sized.set(false);
}

const loadExample = ([, board, text, method]: (typeof EXAMPLES)[number]) =>
  ask('read', [text, board])
    .result()
    .then((position) => {
      supplied = positionText(position);
      params.show(position, { goal: '', method: method ?? 'optimal' });
    }, report);

interface EntryProps {
  board: Board;
  positionError?: EngineError;
  goalError?: EngineError;
}

export function Entry({ board, positionError, goalError }: EntryProps) {
  const mix = (moves?: number) => scramble(board, moves).catch(report);
  const sides = (other: number, unit: string) =>
    range(17)
      .slice(other === 1 ? 2 : 1)
      .map((side) => [side, `${side} ${unit}${side === 1 ? '' : 's'}`] as const);

  return (
    <div class="stack">
      <div class="solve-texts">
        <span class="label">Position</span>
        <Editor
          label="Position"
          value={params.position.value}
          placeholder="Paste rows, a grid or a list, such as 1 2 3/4 5 6/7 0 8"
          fault={positionError?.location}
          describedBy="solvability"
          onInput={editPosition}
        />
        <span class="label">Goal</span>
        <Editor
          label="Goal"
          value={params.goal.value}
          placeholder="In order, with the blank last"
          fault={goalError?.location}
          describedBy="solvability"
          onInput={edit(params.goal)}
        />
      </div>
      <div class="row">
        <Segmented
          label="Kind of board"
          value={board.kind}
          options={KINDS}
          onChange={(kind) =>
            (params.position.value === supplied && params.sized.value ? resize : setBoard)({
              ...board,
              kind,
            })
          }
        />
        <Select
          label="Rows"
          value={board.rows}
          options={sides(board.cols, 'row')}
          onChange={(rows) => resize({ ...board, rows })}
        />
        <Select
          label="Columns"
          value={board.cols}
          options={sides(board.rows, 'col')}
          onChange={(cols) => resize({ ...board, cols })}
        />
      </div>
      <div class="row">
        <Button icon="shuffle" primary onClick={() => mix()}>
          Scramble
        </Button>
        <span class="hint">or</span>
        <input
          class="field solve-count"
          type="text"
          inputMode="numeric"
          aria-label="Number of random moves"
          value={count.value}
          onInput={({ currentTarget }) => {
            const digits = currentTarget.value.replace(/\D/g, '');
            currentTarget.value = digits && String(Math.min(MOST_MOVES, Number(digits)));
            count.set(currentTarget.value);
          }}
        />
        <Button disabled={count.value === ''} onClick={() => mix(Number(count.value))}>
          Random moves
        </Button>
        <span class="spring" />
        <span class="row">
          <Button quiet onClick={() => mix(0)}>
            Reset
          </Button>
          <Menu text="Examples">
            {EXAMPLES.map((example) => (
              <Button key={example[0]} onClick={() => loadExample(example)}>
                {example[0]}
              </Button>
            ))}
          </Menu>
        </span>
      </div>
    </div>
  );
}
