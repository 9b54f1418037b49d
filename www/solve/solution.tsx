// The best solution so far, how far its proof has come, and the stages of the row method.

import { useEffect, useRef } from 'preact/hooks';
import type { Board, Method, Metric, Position, Solved, Stage } from '../engine/pkg/hamlift';
import { checkpoint } from '../link/store';
import { copyText } from '../save/files';
import { Button, classes, Segmented } from '../ui/controls';
import { grouped, plural, sentence } from '../ui/format';
import { Panel } from '../ui/panel';
import type { Player } from '../ui/player';
import { Stopped, Working } from '../ui/working';
import { Mini } from './mini';
import { after, type Move } from './moves';
import * as params from './params';
import type { Search } from './search';

export const METRICS = [
  ['stm', 'Single-tile'],
  ['mtm', 'Multi-tile'],
] as const;

const METHODS = [
  ['optimal', 'Shortest'],
  ['rows', 'Row by row'],
] as const;

const LETTERS = [
  ['blank', 'Blank'],
  ['tile', 'Tile'],
] as const;

interface SolutionProps {
  search: Search;
  position?: Position;
  board: Board;
  metric: Metric;
  method: Method;
  moves: Move[];
  stage?: Stage;
  onStage(stage: Stage): void;
  player: Player;
  unsolvable: boolean;
}

export function SolutionPanel({
  search,
  position,
  board,
  metric,
  method,
  moves,
  stage,
  onStage,
  player,
  unsolvable,
}: SolutionProps) {
  const { best, shown } = search;
  const small = board.rows * board.cols <= 16;
  const caption = [
    `Letters name the way the ${params.letters.value} moves.`,
    metric === 'mtm' && 'R3 slides three tiles at once, as one move.',
    !small && 'Shortest solutions are sought on up to 16 cells.',
  ];
  const replay =
    <T,>(param: { set(value: T): void }) =>
    (value: T) => {
      checkpoint();
      param.set(value);
      player.seek(0);
    };
  return (
    <Panel
      title="Solution"
      class="solve-solution"
      tools={
        <Segmented
          label="Method"
          value={method}
          options={METHODS.slice(small ? 0 : 1)}
          onChange={replay(params.method)}
        />
      }
      caption={caption.filter(Boolean).join(' ')}
    >
      <div class="row">
        <Segmented
          label="What counts as a move"
          value={metric}
          options={METRICS.slice(0, board.kind === 'flat' ? 2 : 1)}
          onChange={replay(params.metric)}
        />
        <span class="spring" />
        <span class="row">
          <span class="hint">Letters for</span>
          <Segmented
            label="Letters for"
            value={params.letters.value}
            options={LETTERS}
            onChange={params.letters.set}
          />
        </span>
      </div>
      {shown && shown.length > 0 && (
        <>
          <Figures solution={shown} outdone={shown.length !== best?.length} />
          <Moves text={shown.moves} move={moves[player.at.value]} />
          {shown.stages.length > 0 && <Stages stages={shown.stages} current={stage} onChoose={onStage} />}
        </>
      )}
      {best && best.length !== shown?.length && (
        <p class="row solve-shorter" role="status">
          <span class="spring">A shorter solution has been found, of {plural(best.length, 'move')}.</span>
          <Button primary onClick={() => player.seek(0)}>
            Show it
          </Button>
        </p>
      )}
      {best && !best.optimal && best.stages.length === 0 && <Proof search={search} best={best} />}
      {position && shown?.optimal && shown.length > 3 && shown.stages.length === 0 && board.cols <= 4 && (
        <Milestones position={position} best={shown} moves={moves} player={player} />
      )}
      {search.error && search.error.kind !== 'syntax' && (
        <p class="row">
          <span class="error spring">{sentence(search.error.message)}</span>
          {!best && <Button onClick={search.restart}>Try again</Button>}
        </p>
      )}
      {best?.length === 0 && <p class="empty">This is the goal. Scramble it, or slide some tiles.</p>}
      {!best && unsolvable && <p class="empty">There is no solution to show.</p>}
    </Panel>
  );
}

function Figures({ solution, outdone }: { solution: Solved; outdone: boolean }) {
  const unproved = outdone ? 'no' : solution.stages.length > 0 ? 'not claimed' : 'not yet proved';
  return (
    <div class="row">
      <dl
        class="figures spring"
        id="solution"
        data-length={solution.length}
        data-optimal={String(solution.optimal)}
      >
        <div>
          <dt>Moves</dt>
          <dd>{grouped(solution.length)}</dd>
        </div>
        <div>
          <dt>Shortest?</dt>
          <dd>{solution.optimal ? 'proved' : unproved}</dd>
        </div>
        {solution.optimal && solution.nodes > 0 && (
          <div>
            <dt>Nodes</dt>
            <dd>{grouped(solution.nodes)}</dd>
          </div>
        )}
      </dl>
      <Button quiet onClick={() => copyText(solution.moves, 'Solution')}>
        Copy moves
      </Button>
    </div>
  );
}

/** Keeps an element in sight within its scrolling box, without scrolling the page. */
function useInSight<T extends HTMLElement>(key: unknown) {
  const element = useRef<T>(null);
  useEffect(() => {
    const box = element.current?.closest('.solve-scroll');
    if (!element.current || !box) return;
    const { offsetTop, offsetHeight } = element.current;
    if (offsetTop >= box.scrollTop && offsetTop + offsetHeight <= box.scrollTop + box.clientHeight) return;
    box.scrollTop = offsetTop - (box.clientHeight - offsetHeight) / 2;
  }, [key]);
  return element;
}

/** Lets lines end between moves only. Long solutions stay one text, which is quicker to draw. */
const breakable = (text: string) =>
  text.length > 300
    ? text
    : text.split(/(?=[A-Z])/).flatMap((move, i) => [<wbr key={i} />, move, <wbr key={-i - 1} />]);

/** The moves, with the next one lit. */
function Moves({ text, move }: { text: string; move?: Move }) {
  const lit = useInSight(move);
  const { start, end } = move ?? { start: text.length, end: text.length };
  return (
    <section
      class={classes('solve-moves solve-scroll', text.length > 300 && 'long')}
      aria-label="Moves"
      tabindex={0}
    >
      <span>{breakable(text.slice(0, start))}</span>
      {move && <mark ref={lit}>{text.slice(start, end)}</mark>}
      {breakable(text.slice(end))}
    </section>
  );
}

function Stages({
  stages,
  current,
  onChoose,
}: {
  stages: Stage[];
  current?: Stage;
  onChoose(stage: Stage): void;
}) {
  const lit = useInSight<HTMLButtonElement>(current);
  return (
    <ol class="solve-stages solve-scroll" aria-label="Stages">
      {stages.map((stage, i) => (
        <li key={i}>
          <button
            type="button"
            ref={stage === current ? lit : undefined}
            aria-current={stage === current ? 'step' : undefined}
            onClick={() => onChoose(stage)}
          >
            {stage.name}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Four positions along the way, from the start to the goal. */
function Milestones({
  position,
  best,
  moves,
  player,
}: {
  position: Position;
  best: Solved;
  moves: Move[];
  player: Player;
}) {
  return (
    <div class="solve-milestones">
      {[0, 1, 2, 3].map((third) => {
        const at = Math.round((third * moves.length) / 3);
        return (
          <span key={third} class="hint">
            <Mini
              position={after(position, best, moves[at])}
              label={`Go to move ${at}`}
              onClick={() => player.seek(at)}
            />
            {['start', `move ${at}`, `move ${at}`, 'goal'][third]}
          </span>
        );
      })}
    </div>
  );
}

/** The gap between the lower bound and the best solution, as it closes. */
function Proof({ search: { running, progress, cancel, restart }, best }: { search: Search; best: Solved }) {
  const nodes = progress?.stage === 'searching' ? progress.done : best.nodes;
  return (
    <div class="stack solve-proof">
      <p id="lower-bound" data-bound={best.lowerBound}>
        At least <strong>{best.lowerBound}</strong> moves are needed, and <strong>{best.length}</strong> are
        enough.
      </p>
      <span class="solve-bar gap" style={{ '--filled': `${(100 * best.lowerBound) / best.length}%` }} />
      {running ? (
        <Working
          progress={progress?.total ? progress : { stage: plural(nodes, 'node'), done: 0, total: 0 }}
          onCancel={cancel}
        />
      ) : (
        <Stopped onAgain={restart} />
      )}
    </div>
  );
}
