// What the word is, in a sentence, with the figures under it.
import type { Scene } from '../engine';
import type { Judgement, SceneSummary } from '../engine/pkg/hamlift';
import { Proof } from '../tower/lazy';
import { classes } from '../ui/controls';
import { duration, grouped, plural, roughly, sentence, type Whole } from '../ui/format';
import { Icon, type IconName } from '../ui/icons';
import { TABLE_2, TABLE_2_PRINTED } from './examples';
import { WithMoves } from './move-link';
import type { Walk } from './walk';

/** `id` is for the one verdict of a view. */
export function Verdict({ walk, id }: { walk: Walk; id?: string }) {
  const { scene, summary, error, pending, stale } = walk;
  const failed = !!(error ?? summary?.fault);
  const report = failed ? undefined : summary?.report;
  const tiles = report && summary && cycleOfTiles(summary);
  // A path that is still being drawn is not meant to be repeated.
  const closes = report && !scene?.spec.sketch ? closesEarly(report) : undefined;
  const [tone, icon] = failed
    ? ['bad', 'alert' as const]
    : mood(tiles ?? report, !tiles && (!!summary?.failure || closes !== undefined));
  const awaited = walk.question.cancelled ? 'Not judged.' : stale ? 'Checking…' : 'Starting the engine…';
  return (
    <div
      id={id}
      class={classes('verdict', tone, stale && 'stale')}
      role="status"
      aria-busy={pending}
      data-stale={stale || undefined}
      data-verdict={pending ? undefined : failed ? 'error' : report?.verdict}
      data-repeated={pending ? undefined : report?.repeated?.verdict}
    >
      <Icon name={icon} />
      <p class="prose">
        {error ? (
          sentence(error.message)
        ) : (
          <WithMoves player={walk.player}>{summary ? headline(summary, closes) : awaited}</WithMoves>
        )}
      </p>
      {tiles && <p class="hint">On the board: {summary.sentence}</p>}
      {report &&
        summary?.notes.map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      {summary?.fault && (
        <p>
          {summary.fault.hint}{' '}
          {summary.report.moves !== 0 && (
            <span class="hint">
              The pictures show the {plural(summary.report.moves, 'move')} that could be read.
            </span>
          )}
        </p>
      )}
      {scene && report && report.moves !== 0 && <Figures scene={scene} />}
      {scene?.tower && report?.levels && <Proof scene={scene} levels={report.levels} />}
    </div>
  );
}

/** A word also `fails` if only its repeats do. */
function mood(report?: Judgement, fails = false): [string, IconName] {
  if (!report) return ['', 'info'];
  if (fails || report.at !== undefined) return ['bad', 'close'];
  return report.outcome === 'yes' ? ['good', 'check'] : ['', 'info'];
}

/** The move at which the word, or its repeats, close a cycle that is not one of a cover. */
function closesEarly({ verdict, moves, repeated }: Judgement) {
  if (repeated?.cycles) return undefined;
  if (verdict === 'cycle') return moves;
  return verdict === 'path' && repeated?.verdict === 'cycle'
    ? BigInt(repeated.period) * BigInt(repeated.times)
    : undefined;
}

const isPaperBoard = ({ board }: SceneSummary) =>
  board?.kind === 'cylinder' && board.rows === 2 && board.cols === 3;

/** The verdict in Cay(S₅), where that is the news, as it is for Lemma 1. */
function cycleOfTiles(summary: SceneSummary) {
  const { report, tileReport } = summary;
  const news =
    tileReport?.verdict === 'hamiltonian-cycle' && report.outcome !== 'yes' && report.at === undefined;
  return news && isPaperBoard(summary) ? tileReport : undefined;
}

function headline(summary: SceneSummary, closes?: Whole) {
  const { fault, report, sentence } = summary;
  if (fault) return `Line ${fault.line}, column ${fault.column}: ${fault.message}.`;
  const tiles = cycleOfTiles(summary);
  if (tiles) return `This is a Hamiltonian cycle through all ${tiles.states} orders of the tiles.`;
  if (report.moves === 0)
    return `No moves yet. There are ${roughly(report.states, 30)} ${report.states === 1 ? 'state' : 'states'} to visit.`;
  if (closes !== undefined)
    return `Not Hamiltonian: move ${grouped(closes)} is back at the start. ${sentence}`;
  // No one reads a state of so many points, and the pictures show it.
  return report.state && report.state.length > 80 ? sentence.replace(report.state, 'a state') : sentence;
}

/** A verdict in two or three words. */
function briefly({ verdict, repeated, moves, states, order = 0 }: Judgement) {
  if (verdict.startsWith('hamiltonian')) return verdict.replace('hamiltonian-', 'Hamiltonian ');
  if (repeated?.verdict === 'hamiltonian-cycle' && Number(moves) * order === states)
    return `Hamiltonian × ${order}`;
  const simple = repeated && repeated.verdict !== 'revisits';
  return simple
    ? `order ${order}, cycle of ${Number(repeated.period) * repeated.times}`
    : `order ${order}, not simple`;
}

/** A walk of more moves than this is timed: it would take over an hour. */
const TIMED = 3600;

function Figures({ scene: { summary, spec, tower } }: { scene: Scene }) {
  const { report, tileReport, length } = summary;
  const onPaperBoard = isPaperBoard(summary);
  const printed = onPaperBoard ? TABLE_2_PRINTED[TABLE_2.indexOf(spec.word)] : undefined;
  const figure = (name: preact.ComponentChildren, value?: string | number) =>
    value !== undefined && (
      <div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    );
  // A Hamiltonian cycle's product is the identity, which is no news.
  const isOpen = report.verdict !== 'hamiltonian-cycle';
  const letters = report.letters
    .slice(0, 8)
    .map(({ letter, count }) => `${roughly(count, 15)}\u00a0${letter}`);
  return (
    <dl class="figures">
      {figure('Moves', roughly(report.moves, 27))}
      {!tower && (
        <>
          {figure('Letters', letters.join(', ') + (report.letters.length > 8 ? ', …' : ''))}
          {isOpen &&
            figure('Product', report.product && report.product.length <= 48 ? report.product : undefined)}
          {isOpen && figure('Order', report.order && grouped(report.order))}
        </>
      )}
      {tower && figure('Levels', tower.bands.length)}
      {Number(length) > TIMED && !summary.failure && figure('At a move a second', duration(length))}
      {onPaperBoard &&
        !tower &&
        tileReport &&
        figure(
          <span class="formula">
            TILES ALONE, Cay(S<sub>5</sub>)
          </span>,
          briefly(tileReport),
        )}
      {printed && printed !== report.repeated?.cycles && figure('The paper prints', plural(printed, 'cycle'))}
    </dl>
  );
}
