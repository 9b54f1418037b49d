import { type Question, restart } from '../../engine';
import type { TimedCompression } from '../../engine/calls/graph';
import type { CompressionResult, Order } from '../../engine/pkg/hamlift';
import { copyText, download } from '../../save/files';
import { Button, classes } from '../../ui/controls';
import { grouped, plural, roughly, sentence } from '../../ui/format';
import { Icon } from '../../ui/icons';
import { Unanswered } from '../../ui/working';
import { params } from '../../walk/params';

const LONGEST_SEARCH = 3600;

const STATUSES = {
  found: { icon: 'check', text: 'Found' },
  none: { icon: 'close', text: 'None' },
  'gave-up': { icon: 'info', text: 'Undecided' },
} as const;

export function Result({ answer }: { answer: Question<'compression'> }) {
  const { value: result, error, pending } = answer;
  return (
    <section class="panel graph-result" aria-label="Compression" aria-busy={pending}>
      <Unanswered question={answer} />
      {error?.kind === 'crash' && <Button onClick={restart}>Try again</Button>}
      {result && <Summary result={result} />}
      {result && <Ladder result={result} />}
    </section>
  );
}

function meaning({ lower, upper }: CompressionResult) {
  if (upper === 0) return 'The graph has no Hamiltonian cycle.';
  if (lower === 0) return 'No Hamiltonian cycle was found, though there may be one.';
  if (upper === 1) return 'There is a Hamiltonian cycle, but none that a symmetry turns.';
  const found =
    lower > 1 ? `A Hamiltonian cycle has ${grouped(lower)}-fold symmetry` : 'There is a Hamiltonian cycle';
  return lower === upper
    ? `${found}, and none has more.`
    : `${found}. One with more symmetry is not ruled out.`;
}

function Summary({ result }: { result: TimedCompression }) {
  const { lower, upper, vertices, automorphisms, cycle, lcf, certificate, notes = [] } = result;
  const settled = lower === upper;
  const seconds = params.graphSeconds.value;
  const longer = Math.min(LONGEST_SEARCH, 6 * seconds);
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
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      <div class="row">
        {!settled && result.outOfTime && longer > seconds && (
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
      </div>
    </div>
  );
}

function Ladder({ result: { orders, beyond } }: { result: CompressionResult }) {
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
