// The best solution so far, how far its proof has come, and the stages of the row method.
import { useEffect, useRef } from 'preact/hooks';
import type { Board, Method, Metric, Position, Solved, Stage } from '../engine/pkg/hamlift';
import { copyText } from '../save/files';
import { Button, classes, Segmented, Working } from '../ui/controls';
import { grouped, plural, sentence } from '../ui/format';
import { Panel } from '../ui/panel';
import type { Player } from '../ui/player';
import { Mini } from './mini';
import * as params from './params';
import { after, type Move, type Search } from './search';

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
  player,
  unsolvable,
}: SolutionProps) {
  const { best } = search;
  const small = board.rows * board.cols <= 16;
  const caption = [
    `Letters name the way the ${params.letters.value} moves.`,
    metric === 'mtm' && 'R3 slides three tiles at once, as one move.',
    !small && 'Shortest solutions are sought on up to 16 cells.',
  ];
  const replay =
    <T,>(param: { set(value: T): void }) =>
    (value: T) => {
      player.seek(0);
      param.set(value);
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
      {best && best.length > 0 && (
        <>
          <Figures best={best} />
          <Moves text={best.moves} move={moves[player.at.value]} />
          {best.stages.length > 0 && <Stages best={best} moves={moves} current={stage} player={player} />}
        </>
      )}
      {best && !best.optimal && best.stages.length === 0 && <Proof search={search} best={best} />}
      {position && best?.optimal && best.length > 3 && best.stages.length === 0 && board.cols <= 4 && (
        <Milestones position={position} best={best} moves={moves} player={player} />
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

function Figures({ best }: { best: Solved }) {
  return (
    <div class="row">
      <dl class="figures spring" id="solution" data-length={best.length} data-optimal={String(best.optimal)}>
        <div>
          <dt>Moves</dt>
          <dd>{grouped(best.length)}</dd>
        </div>
        <div>
          <dt>Shortest?</dt>
          <dd>{best.optimal ? 'proved' : best.stages.length > 0 ? 'not claimed' : 'not yet proved'}</dd>
        </div>
        {best.optimal && best.nodes > 0 && (
          <div>
            <dt>Nodes</dt>
            <dd>{grouped(best.nodes)}</dd>
          </div>
        )}
      </dl>
      <Button quiet onClick={() => copyText(best.moves, 'Solution')}>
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
  best,
  moves,
  current,
  player,
}: {
  best: Solved;
  moves: Move[];
  current?: Stage;
  player: Player;
}) {
  const lit = useInSight<HTMLButtonElement>(current);
  const seek = ({ start }: Stage) => {
    const first = moves.findIndex(({ before }) => before >= start);
    player.seek(first < 0 ? moves.length : first);
  };
  return (
    <ol class="solve-stages solve-scroll" aria-label="Stages">
      {best.stages.map((stage) => (
        <li key={stage.start}>
          <button
            type="button"
            ref={stage === current ? lit : undefined}
            aria-current={stage === current ? 'step' : undefined}
            onClick={() => seek(stage)}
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
        <p class="row">
          <span class="hint spring">The search was stopped.</span>
          <Button onClick={restart}>Search again</Button>
        </p>
      )}
    </div>
  );
}
