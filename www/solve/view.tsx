// The Solve view: a position, whether it can be solved and why, and how.

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine';
import type { PuzzleOptions } from '../engine/pkg/hamlift';
import { boardName } from '../engine/text';
import { continueEdit } from '../link/store';
import { Button } from '../ui/controls';
import { Playback } from '../ui/playback';
import { useSteady } from '../ui/steady';
import { BoardPanel } from './board';
import { Census } from './census';
import { Classes } from './classes';
import { Entry } from './entry';
import { Heuristics } from './heuristics';
import { after } from './moves';
import * as params from './params';
import { Parity } from './parity';
import { usePlayback } from './playback';
import { positionText } from './position';
import { useSearch } from './search';
import { solving } from './searches';
import { SolutionPanel } from './solution';
import { memoryLimit, usePreparedTables } from './tables';
import { Verdict } from './verdict';
import './solve.css';

const BELOW = [
  ['Heuristics', '.solve-heuristics'],
  ['Two classes', '.solve-classes'],
  ['God’s number', '.solve-census'],
];

/** How long the first search has the processor to itself, in ms. */
const HEAD_START = 1200;

export default function SolveView() {
  const read = useSteady(params.reading());
  // While the text is at fault, the pictures keep the last position that could be read.
  const last = useRef(read.value);
  last.current = read.value ?? last.current;
  const position = last.current;
  const chosen = params.board.value;
  const board = read.value?.board ?? chosen;

  // The link follows a text's own shape, so that it still has the size if the text is then spoilt.
  useLayoutEffect(() => {
    if (read.pending || !read.value || boardName(read.value.board) === boardName(chosen)) return;
    continueEdit();
    params.board.set(read.value.board);
  }, [read.pending, read.value]);

  const puzzle = { board: boardName(board), goal: params.goal.value.trim() ? params.goal.value : undefined };
  const goal = useSteady(ask('goal', [puzzle]));
  const fault = read.error ?? goal.error;
  const text = read.value && !fault ? positionText(read.value) : undefined;
  const verdict = useSteady(ask('solvability', text ? [text, puzzle] : null));
  useLayoutEffect(() => fault && solving.peek()?.question.cancel(), [fault]);

  const small = board.rows * board.cols <= 16;
  const metric = board.kind === 'flat' ? params.metric.value : 'stm';
  const method = small ? params.method.value : 'rows';
  const options: PuzzleOptions = { ...puzzle, metric, memoryLimit };
  const search = useSearch(text ? { ...puzzle, position: text, metric, method } : undefined);
  const { best } = search;
  const { player, moves, next, stage, goToStage } = usePlayback(search, !!fault);
  const shown = position && after(position, search.shown, next);

  const [settled, setSettled] = useState(false);
  const searched = text !== undefined && !search.running;
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), searched ? 0 : HEAD_START);
    return () => clearTimeout(timer);
  }, [searched]);
  // Smaller boards are solved at once with the smallest tables.
  const hard = small && board.rows * board.cols >= 15 && method === 'optimal';
  usePreparedTables(hard && searched ? options : null);

  return (
    <>
      <div class="solve-top">
        <Entry
          board={params.sized.value ? chosen : { ...board, kind: chosen.kind }}
          positionError={read.error}
          goalError={goal.error}
        />
        <div class="stack">
          <Verdict
            position={position}
            verdict={verdict.value}
            best={best}
            error={fault}
            inGoal={!read.error}
          />
          <p class="row solve-below">
            <span class="hint">Further down</span>
            {BELOW.map(([title, panel]) => (
              <Button key={panel} quiet onClick={() => document.querySelector(panel)?.scrollIntoView()}>
                {title} ↓
              </Button>
            ))}
          </p>
        </div>
      </div>
      <div class="panels solve-main">
        <BoardPanel
          position={shown}
          goal={goal.value}
          marked={stage?.tiles ?? verdict.value?.swap}
          note={stage?.name}
          player={player}
        />
        <SolutionPanel
          search={search}
          position={position}
          board={board}
          metric={metric}
          method={method}
          moves={moves}
          stage={stage}
          onStage={goToStage}
          player={player}
          unsolvable={verdict.value?.solvable === false}
        />
        <Parity position={text ? shown : undefined} puzzle={puzzle} />
      </div>
      <Playback player={player} />
      {settled && (
        <div class="panels solve-more">
          <Heuristics position={small && verdict.value?.solvable ? text : undefined} options={options} />
          <Classes />
          <Census
            board={board}
            goal={goal.error ? undefined : puzzle.goal}
            distance={best?.optimal ? best.length : undefined}
            solvedIn={metric}
          />
        </div>
      )}
    </>
  );
}
