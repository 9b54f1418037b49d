// Ways to enter a position: as text, from the examples, or by scrambling.

import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { engine } from '../engine';
import type { EngineError } from '../engine/client';
import type { Board, Method, Position } from '../engine/pkg/hamlift';
import { boardName } from '../engine/text';
import { checkpoint, type Param } from '../link/store';
import { Button, Menu, Segmented, Select } from '../ui/controls';
import { Editor } from '../ui/editor';
import { range, sentence } from '../ui/format';
import { notify } from '../ui/notices';
import * as params from './params';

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

const count = signal('20');

const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];

function loadWhenReady(position: Promise<Position>, goal = '', method?: Method) {
  return position.then(
    (ready) => params.show(ready, { goal, method }),
    (error) => error.kind === 'crash' || notify(sentence(error.message)),
  );
}

const edit = (param: Param<string>) => (text: string) => {
  param.set(text);
  params.at.set(0);
};

/** The board last asked for, until its scramble is on show, so that one choice builds on another. */
function useResize(shown: Board, reading: boolean) {
  const [asked, setAsked] = useState<{ board: Board; scrambled?: boolean }>();
  useLayoutEffect(() => {
    if (asked?.scrambled && !reading) setAsked(undefined);
  }, [asked, reading]);
  // The link has the kind at once; `shown` only when the position has been read again.
  const board = asked?.board ?? { ...shown, kind: params.board.value.kind };
  const resize = async (change: Partial<Board>) => {
    const next = { ...board, ...change };
    setAsked({ board: next });
    await loadWhenReady(engine.call('scramble', [{ board: boardName(next) }, seed()]));
    setAsked((now) => (now?.board === next ? { ...now, scrambled: true } : now));
  };
  return { board, resize, resizing: !!asked };
}

interface EntryProps {
  board: Board;
  /** The position has changed, and `board` may be about to. */
  reading: boolean;
  /** The goal's text, unless it is the usual one. */
  goal?: string;
  positionError?: EngineError;
  goalError?: EngineError;
}

export function Entry({ board: shown, reading, goal, positionError, goalError }: EntryProps) {
  const { board, resize, resizing } = useResize(shown, reading);
  const usable = { board: boardName(board), goal: goalError || resizing ? undefined : goal };
  const scramble = (moves?: number) =>
    loadWhenReady(engine.call('scramble', [usable, seed(), moves]), resizing ? '' : params.goal.value);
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
          onInput={edit(params.position)}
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
          onChange={(kind) => {
            if (resizing) return resize({ kind });
            checkpoint();
            params.board.set({ ...board, kind });
          }}
        />
        <Select
          label="Rows"
          value={board.rows}
          options={sides(board.cols, 'row')}
          onChange={(rows) => resize({ rows })}
        />
        <Select
          label="Columns"
          value={board.cols}
          options={sides(board.rows, 'col')}
          onChange={(cols) => resize({ cols })}
        />
      </div>
      <div class="row">
        <Button icon="shuffle" primary onClick={() => scramble()}>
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
            count.value = currentTarget.value;
          }}
        />
        <Button disabled={count.value === ''} onClick={() => scramble(Number(count.value))}>
          Random moves
        </Button>
        <span class="spring" />
        <span class="row">
          <Button quiet onClick={() => scramble(0)}>
            Reset
          </Button>
          <Menu text="Examples">
            {EXAMPLES.map(([title, name, text, method]) => (
              <Button
                key={title}
                onClick={() => loadWhenReady(engine.call('read', [text, name]), '', method ?? 'optimal')}
              >
                {title}
              </Button>
            ))}
          </Menu>
        </span>
      </div>
    </div>
  );
}
