// The Solve view: a position, whether it can be solved and why, and how.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useCall } from '../engine/hooks';
import type { PuzzleOptions } from '../engine/pkg/hamlift';
import { boardName } from '../engine/text';
import { Button } from '../ui/controls';
import { Playback } from '../ui/playback';
import { useLinkedPlayer, usePlayer } from '../ui/player';
import { BoardPanel } from './board';
import { Census } from './census';
import { Classes } from './classes';
import { memoryLimit, quick } from './engines';
import { Entry } from './entry';
import { Heuristics } from './heuristics';
import * as params from './params';
import { Parity } from './parity';
import { positionText } from './position';
import { after, movesOf, useSearch } from './search';
import { SolutionPanel } from './solution';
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
  const read = useCall(
    quick,
    'read',
    [params.position.value, boardName(params.board.value)],
    params.goal.value,
  );
  // While the text is at fault, the pictures keep the last position that could be read.
  const last = useRef(read.value);
  last.current = read.value ?? last.current;
  const position = last.current;
  const board = position?.board ?? params.board.value;

  const puzzle = { board: boardName(board), goal: params.goal.value.trim() ? params.goal.value : undefined };
  const goal = useCall(quick, 'goal', [puzzle], params.position.value);
  const text = position && !goal.error ? positionText(position) : undefined;
  const verdict = useCall(quick, 'solvability', text ? [text, puzzle] : null);

  const small = board.rows * board.cols <= 16;
  const metric = board.kind === 'flat' ? params.metric.value : 'stm';
  const method = small ? params.method.value : 'rows';
  const options: PuzzleOptions = { ...puzzle, metric, memoryLimit };
  const search = useSearch(text ? [text, { ...options, method, letters: params.letters.value }] : null);
  const { best } = search;

  const moves = useMemo(() => movesOf(best), [best?.moves]);
  const player = usePlayer(best?.length ?? (text && !search.running ? 0 : undefined));
  useLinkedPlayer(player, params.at);
  // A shorter solution that arrives during playback is played from its start.
  useLayoutEffect(() => {
    if (player.playing.peek()) player.move.value = 0n;
  }, [best?.length]);
  useLayoutEffect(() => player.pause(), [text]);

  const next = moves[player.at.value];
  const shown = position && after(position, best, next);
  const stage = next && best?.stages.find(({ end }) => next.before < end);
  const [settled, setSettled] = useState(false);
  const searched = text !== undefined && !search.running;
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), searched ? 0 : HEAD_START);
    return () => clearTimeout(timer);
  }, [searched]);

  const fault = read.error ?? goal.error;

  return (
    <>
      <div class="solve-top">
        <Entry
          board={board}
          reading={read.pending}
          goal={puzzle.goal}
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
          <Census board={board} goal={goal.error ? undefined : puzzle.goal} best={best} />
        </div>
      )}
    </>
  );
}
