import { restart } from '../../engine';
import type { Result as ResultOf } from '../../engine/api';
import type { Compression, Label, Order } from '../../engine/pkg/hamlift';
import { copyText, download } from '../../save/files';
import { Button, classes } from '../../ui/controls';
import { grouped, plural, roughly, sentence } from '../../ui/format';
import { Icon } from '../../ui/icons';
import { Unanswered } from '../../ui/working';
import { params } from '../../walk/params';
import type { Questions } from './source';

const LONGEST_SEARCH = 3600;

const STATUSES = {
  found: { icon: 'check', text: 'Found' },
  none: { icon: 'close', text: 'None' },
  'gave-up': { icon: 'info', text: 'Undecided' },
} as const;

export function Result({ read, compression, search }: Questions) {
  const asked = [read, compression, search];
  return (
    <section class="panel graph-result" aria-label="Answer" aria-busy={asked.some(({ pending }) => pending)}>
      {read.value && (
        <p class="graph-reading" data-format={read.value.input.format}>
          {read.value.sentences.join(' ')}
        </p>
      )}
      {asked.map((question) => (
        <Unanswered key={question.method} question={question} />
      ))}
      {asked.some(({ error }) => error?.kind === 'crash') && <Button onClick={restart}>Try again</Button>}
      {compression.value && <Summary result={compression.value} />}
      {compression.value && <Ladder result={compression.value} />}
      {search.value && <Searched answer={search.value} />}
    </section>
  );
}

const HEADINGS = { found: 'A Hamiltonian cycle', none: 'No Hamiltonian cycle', 'gave-up': 'Undecided' };

/** The answer for a graph that has no compression, such as a digraph. */
function Searched({ answer }: { answer: ResultOf<'findInGraph'> }) {
  const { status, reason, cycle } = answer;
  return (
    <div class="stack">
      <div role="status" data-status={status}>
        <h2>{HEADINGS[status]}</h2>
        <p class="prose">{cycle ? listed(cycle) : sentence(reason ?? '')}</p>
      </div>
      <Actions {...answer} unsettled={status === 'gave-up'} />
    </div>
  );
}

const MOST_LISTED = 40;

const listed = (cycle: Label[]) =>
  [...cycle.slice(0, MOST_LISTED), cycle.length > MOST_LISTED ? '…' : cycle[0]].join(' → ');

interface ActionsProps extends Pick<Compression, 'cycle' | 'certificate' | 'checked'> {
  lcf?: string;
  unsettled: boolean;
  outOfTime: boolean;
}

function Actions({ cycle, lcf, certificate, checked, unsettled, outOfTime }: ActionsProps) {
  const seconds = params.graphSeconds.value;
  const longer = Math.min(LONGEST_SEARCH, 6 * seconds);
  return (
    <div class="row">
      {unsettled && outOfTime && longer > seconds && (
        <Button primary onClick={() => params.graphSeconds.set(longer)}>
          Search for {plural(longer, 'second')}
        </Button>
      )}
      {cycle && <Button onClick={() => copyText(JSON.stringify(cycle), 'Cycle')}>Copy the cycle</Button>}
      {lcf && <Button onClick={() => copyText(lcf, 'Code')}>Copy the code</Button>}
      {certificate && (
        <Button icon="save" onClick={() => download('certificate.json', certificate, 'application/json')}>
          Certificate
        </Button>
      )}
      {!checked && !cycle && !unsettled && (
        <span class="hint">This rests on a search whose proof was too long to keep and check.</span>
      )}
    </div>
  );
}

function meaning({ lower, upper }: Compression) {
  if (upper === 0) return 'The graph has no Hamiltonian cycle.';
  if (lower === 0) return 'No Hamiltonian cycle was found, though there may be one.';
  if (upper === 1) return 'There is a Hamiltonian cycle, but none that a symmetry turns.';
  const found =
    lower > 1 ? `A Hamiltonian cycle has ${grouped(lower)}-fold symmetry` : 'There is a Hamiltonian cycle';
  return lower === upper
    ? `${found}, and none has more.`
    : `${found}. One with more symmetry is not ruled out.`;
}

function Summary({ result }: { result: ResultOf<'compression'> }) {
  const { lower, upper, vertices, automorphisms, lcf } = result;
  const settled = lower === upper;
  return (
    <div class="stack">
      <div role="status" data-compression={settled ? lower : `${lower}-${upper}`}>
        <h2>Compression {settled ? grouped(lower) : `from ${grouped(lower)} to ${grouped(upper)}`}</h2>
        <p class="prose">{meaning(result)}</p>
      </div>
      <dl class="figures">
        <div>
          <dt>Vertices</dt>
          <dd>{grouped(vertices)}</dd>
        </div>
        {automorphisms !== undefined && (
          <div>
            <dt>Automorphisms</dt>
            <dd>{roughly(automorphisms)}</dd>
          </div>
        )}
        {lcf && (
          <div class="code">
            <dt>{settled ? 'Shortest LCF code' : 'LCF code'}</dt>
            <dd class="lcf">{lcf.slice(0, 200)}</dd>
          </div>
        )}
      </dl>
      <Actions {...result} unsettled={!settled} />
    </div>
  );
}

function Ladder({ result: { orders, beyond } }: { result: Compression }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard
    <section class="ladder" aria-label="Orders of symmetry" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th>Order</th>
            <th>Cycle</th>
            <th>Why</th>
          </tr>
        </thead>
        <tbody>
          {beyond && <Rung name={`> ${grouped(orders[0].order)}`} status="none" reason={beyond} />}
          {orders.map(({ order, status, reason }) => (
            <Rung key={order} name={grouped(order)} order={order} status={status} reason={reason} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface RungProps extends Pick<Order, 'status' | 'reason'> {
  name: string;
  order?: number;
}

function Rung({ name, order, status, reason }: RungProps) {
  return (
    <tr data-order={order} data-status={status}>
      <th scope="row">{name}</th>
      <td>
        <span class={classes('status', status)}>
          <Icon name={STATUSES[status].icon} />
          {STATUSES[status].text}
        </span>
      </td>
      <td>{sentence(reason)}</td>
    </tr>
  );
}
