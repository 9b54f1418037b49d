// Step 4: the lift of the cycle, and why it has as many cycles as it has.

import { ask } from '../engine';
import type { Lift, SceneSummary } from '../engine/pkg/hamlift';
import { copyText } from '../save/files';
import { Button } from '../ui/controls';
import { grouped, plural, sentence } from '../ui/format';
import { CoverPanel } from '../walk/cover-panel';
import { OrbitPanel } from '../walk/orbit-panel';
import { params } from '../walk/params';
import { SubgroupName } from '../walk/quotient-panel';
import { goTo, type StepProps } from './lab';
import { Controls } from './parts';

/** The LCF code of a longer cycle is too long to be of use on a page. */
const MAX_LCF_STATES = 50_000;

export function LiftStep({ walk }: StepProps) {
  const { summary } = walk;
  return (
    <>
      <Controls
        title="Lift it"
        next={summary?.lift?.cycles === 1 ? ['where', 'where am I?'] : ['splice', 'splice']}
      >
        {summary?.lift ? (
          <Why summary={summary} lift={summary.lift} />
        ) : (
          summary && (
            <>
              <p class="prose">{noLift(summary)}</p>
              {params.splicedFrom.value ? (
                <Button icon="undo" onClick={() => walk.load(params.splicedFrom.value)}>
                  Show the lift before the splice
                </Button>
              ) : (
                <Button onClick={() => goTo('cycle')}>Choose a cycle</Button>
              )}
            </>
          )
        )}
        <Lcf walk={walk} />
      </Controls>
      <CoverPanel walk={walk} />
      <OrbitPanel walk={walk} tilesOnly={params.tilesOnly} />
    </>
  );
}

const givesCycle = ({ report }: SceneSummary) =>
  report.verdict === 'hamiltonian-cycle' || report.repeated?.cycles === 1;

function noLift(summary: SceneSummary) {
  if (params.splicedFrom.value) return 'The word was spliced together from the cycles of a lift.';
  const subject = givesCycle(summary)
    ? 'The word gives a Hamiltonian cycle of the whole graph, but is'
    : 'The word is';
  return summary.tooLarge
    ? `${subject} on a quotient too large to build here.`
    : `${subject} not a Hamiltonian cycle of this quotient, so it has no voltage here.`;
}

export function Lcf({ walk: { scene, summary } }: StepProps) {
  if (!scene || !summary || !givesCycle(summary)) return null;
  const { spec } = scene;
  const small = Number(summary.report.states) <= MAX_LCF_STATES;
  const { value: code, error } = ask('lcf', small ? [spec.word, spec.options] : null);
  const whyNot = small
    ? error?.message
    : `the page writes one for cubic graphs of up to ${grouped(MAX_LCF_STATES)} states`;
  return (
    <div class="entry">
      <div>
        <h3 class="label">LCF code</h3>
        {code && <code class="lcf">{code}</code>}
        {whyNot && <p class="hint">None. {sentence(whyNot)}</p>}
      </div>
      {code && <Button onClick={() => copyText(code, 'LCF code')}>Copy</Button>}
    </div>
  );
}

function Why({
  summary: { order, vertices, subgroup, conjugate },
  lift,
}: {
  summary: SceneSummary;
  lift: Lift;
}) {
  const k = <SubgroupName subgroup={subgroup} />;
  return (
    <>
      <p class="prose">
        One lap of the quotient ends over the vertex where it began, moved by an element of {k}: its{' '}
        <i>voltage</i>, which is the lap’s product, here in cycle notation.
      </p>
      <dl class="figures">
        <div>
          <dt>Voltage</dt>
          <dd>{lift.voltage}</dd>
        </div>
        <div>
          <dt>Its order</dt>
          <dd>{grouped(lift.order)}</dd>
        </div>
      </dl>
      <p class="prose">
        So the walk closes after {plural(lift.order, 'lap')}, or {grouped(lift.order * Number(vertices))}{' '}
        states, and the lift has
      </p>
      <p class="equation">
        |{k}| / order = {grouped(order)} / {grouped(lift.order)} = {plural(lift.cycles, 'cycle')}.
      </p>
      {conjugate && (
        <p class="hint">
          This word fits the quotient from another vertex than the start’s. Seen from the start, {k} is then
          its conjugate ⟨{conjugate}⟩.
        </p>
      )}
    </>
  );
}
