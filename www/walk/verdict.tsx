// What the word is, in a sentence, with the figures under it.
import type { Report, SceneSummary } from '../engine/pkg/hamlift';
import { classes } from '../ui/controls';
import { grouped, plural, roughly, sentence } from '../ui/format';
import { Icon, type IconName } from '../ui/icons';
import { TABLE_2, TABLE_2_PRINTED } from './examples';
import type { Walk } from './walk';

/** `id` is for the one verdict of a view. */
export function Verdict({ walk, id }: { walk: Walk; id?: string }) {
  const { scene, error, pending } = walk;
  const summary = scene?.summary;
  const failed = !!(error ?? summary?.fault);
  const report = failed ? undefined : summary?.report;
  const [tone, icon] = failed ? ['bad', 'alert' as const] : mood(report);
  return (
    <div
      id={id}
      class={classes('verdict', tone, pending && 'pending')}
      role="status"
      aria-busy={pending}
      data-verdict={failed ? 'error' : report?.verdict}
      data-repeated={report?.repeated?.verdict}
    >
      <Icon name={icon} />
      <p class="prose">
        {error ? sentence(error.message) : summary ? headline(summary) : 'Starting the engine…'}
      </p>
      {summary?.fault && (
        <p>
          {summary.fault.hint}{' '}
          {summary.report.moves > 0 && (
            <span class="hint">
              The pictures show the {plural(summary.report.moves, 'move')} that could be read.
            </span>
          )}
        </p>
      )}
      {scene && report && report.moves > 0 && <Figures summary={scene.summary} word={scene.spec.word} />}
    </div>
  );
}

function mood(report?: Report): [string, IconName] {
  if (!report) return ['', 'info'];
  if (report.at !== undefined) return ['bad', 'close'];
  const repeats = report.repeated?.verdict === 'hamiltonian-cycle';
  return report.verdict.startsWith('hamiltonian') || repeats ? ['good', 'check'] : ['', 'info'];
}

function headline({ fault, report, sentence }: SceneSummary) {
  if (fault) return `Line ${fault.line}, column ${fault.column}: ${fault.message}.`;
  return report.moves === 0
    ? `No moves yet. There are ${String(report.states).length > 30 ? `${roughly(report.states)} states` : plural(report.states, 'state')} to visit.`
    : sentence;
}

/** A verdict in two or three words. */
function briefly({ verdict, repeated, at, order }: Report) {
  if (verdict.startsWith('hamiltonian')) return verdict.replace('hamiltonian-', 'Hamiltonian ');
  if (at === undefined && repeated?.verdict === 'hamiltonian-cycle') return `Hamiltonian × ${order}`;
  return `${order ? `order ${order}, ` : ''}${verdict.replace('-', ' ')}`;
}

function Figures({ summary: { report, tileReport, board }, word }: { summary: SceneSummary; word: string }) {
  const onPaperBoard = board?.kind === 'cylinder' && board.rows === 2 && board.cols === 3;
  const printed = onPaperBoard ? TABLE_2_PRINTED[TABLE_2.indexOf(word)] : undefined;
  const figure = (name: preact.ComponentChildren, value?: string | number) =>
    value !== undefined && (
      <div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    );
  const letters = report.letters.slice(0, 8).map(({ letter, count }) => `${grouped(count)}\u00a0${letter}`);
  return (
    <dl class="figures">
      {figure('Moves', grouped(report.moves))}
      {figure('Letters', letters.join(', ') + (report.letters.length > 8 ? ', …' : ''))}
      {figure('Product', report.product && report.product.length <= 48 ? report.product : undefined)}
      {figure('Order', report.order && grouped(report.order))}
      {onPaperBoard &&
        tileReport &&
        figure(
          <span class="formula">
            IN Cay(S<sub>5</sub>)
          </span>,
          briefly(tileReport),
        )}
      {printed && printed !== report.repeated?.cycles && figure('The paper prints', plural(printed, 'cycle'))}
    </dl>
  );
}
