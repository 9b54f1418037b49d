// Step 5: joining the cycles of a cover into one path or cycle.

import { useEffect } from 'preact/hooks';
import type { Splice as Spliced } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { openPuzzle, spaceOptions } from '../puzzle/space';
import { Button, Segmented } from '../ui/controls';
import { grouped, plural, sentence } from '../ui/format';
import { Panel } from '../ui/panel';
import { TableMenu } from '../ui/table';
import { Failure, Working } from '../ui/working';
import { CoverPanel } from '../walk/cover-panel';
import { SS, TABLE_2, THEOREM_1 } from '../walk/examples';
import { params, word } from '../walk/params';
import { type Splice, spliceCaption, spliceOf } from '../walk/splice';
import { goTo, type StepProps } from './lab';
import { Controls } from './parts';
import { SaveAnswer } from './save-answer';
import { fresh, intoPath, merged, splice as runSplice, showSplice, splicing } from './splicing';

const MAX_LISTED = 1000;

/** How long the rings stay apart after a splice, so that the exchange can be seen, in ms. */
const PAUSE = 1400;

export function SpliceStep({ walk }: StepProps) {
  const from = params.splicedFrom.value;
  const splice = spliceOf(walk, from || undefined);
  const { latest } = splicing;
  const result = splicing.answered?.value;
  useEffect(() => {
    if (!fresh.value || !splice) return;
    const timer = setTimeout(() => (fresh.value = false), PAUSE);
    return () => clearTimeout(timer);
  }, [fresh.value, !!splice]);

  const cover = from ? splice?.before : walk.scene;
  const cycles = cover?.summary.lift?.cycles ?? cover?.summary.report.repeated?.cycles;
  const run = (path: boolean) => {
    if (!walk.scene) return;
    const { spec, summary } = cover ?? walk.scene;
    const subgroup = summary.lift ? (summary.conjugate ?? summary.subgroup) : spec.options.subgroup;
    runSplice({ ...spec.options, subgroup, path });
  };
  const example = (before: string, after?: string) => () => {
    openPuzzle();
    if (after) showSplice(before, after);
    else walk.load(before);
  };
  const together = merged.value && !fresh.value;
  const setTogether = (on: boolean) => {
    fresh.value = false;
    merged.set(on);
  };
  const possible = !!from || (cycles !== undefined && cycles !== 1);
  return (
    <>
      <Controls title="Splice the cycles" next={['where', 'where am I?']}>
        <p class="prose">
          {possible
            ? `Take a few edges out of the ${cycles ? plural(cycles, 'cycle') : 'cycles'}, and put in unused ones that join them.`
            : cycles === 1
              ? 'The lift is one cycle already, so there is nothing to splice.'
              : 'A splice starts from cycles that cover every state, and this word gives none.'}
        </p>
        {latest?.pending ? (
          <Working progress={latest.progress} onCancel={latest.cancel} />
        ) : possible ? (
          <div class="row">
            <Button primary onClick={() => run(false)}>
              Splice into a cycle
            </Button>
            <Button onClick={() => run(true)}>Splice into a path</Button>
          </div>
        ) : (
          <Button onClick={() => goTo('cycle')}>Choose another cycle</Button>
        )}
        <Failure error={latest?.error} />
        <p aria-live="polite">{result && outcome(result)}</p>
        {result?.status === 'none' && (
          <SaveAnswer evidence={result} options={{ ...spaceOptions(), path: intoPath.value }} />
        )}
        {from && result?.status !== 'none' && walk.scene?.summary.report.outcome === 'yes' && (
          <SaveAnswer evidence={word.value} options={spaceOptions()} />
        )}
        {from && (
          <Button icon="undo" onClick={() => walk.load(from)}>
            Undo the splice
          </Button>
        )}
        <h3 class="label">From the paper</h3>
        <div class="row">
          <Button primary={!possible} onClick={example(SS, THEOREM_1)}>
            Theorem 1’s splice
          </Button>
          <Button onClick={example(SS)}>Two cycles to join</Button>
          <Button onClick={example(TABLE_2[2])}>Six cycles to join</Button>
        </div>
      </Controls>
      <CoverPanel
        walk={walk}
        layout="rings"
        splice={splice && { ...splice, merged: together }}
        tools={
          splice && (
            <Segmented
              label="Rings"
              value={merged.value}
              onChange={setTogether}
              options={[
                [false, 'Apart'],
                [true, 'Merged'],
              ]}
            />
          )
        }
        caption={splice && spliceCaption(together)}
      />
      <Edges splice={splice} large={!!from && !!walk.scene && !walk.scene.cover} />
    </>
  );
}

/** What came of a splice, for as long as that is what is on show. */
function outcome(result: Spliced) {
  const after = wholeWord(result);
  if (!after) return sentence(result.reason ?? 'No splice was found');
  return after === word.value && `${plural(result.exchanged, 'edge')} taken out.`;
}

function Edges({ splice, large }: { splice?: Splice; large: boolean }) {
  const { removed = [], added = [] } = splice?.exchange.names ?? {};
  const rows = [...removed.map((edge) => ['out', ...edge]), ...added.map((edge) => ['in', ...edge])];
  const columns = ['Edge', 'From', 'To'];
  return (
    <Panel
      title="The exchange"
      tools={splice && <TableMenu name="exchange" table={() => ({ columns, rows })} />}
      caption={
        splice &&
        `${plural(splice.exchange.removed.length, 'edge')} out, and ${splice.exchange.added.length} in.`
      }
    >
      {splice ? (
        <section class="scroller" tabindex={0} aria-label="Edges">
          <table class="table">
            <thead>
              <tr>
                {columns.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, MAX_LISTED).map(([kind, from, to], i) => (
                <tr key={i}>
                  <td class={kind === 'out' ? 'error' : undefined}>{kind === 'out' ? '× out' : '+ in'}</td>
                  <td>{from}</td>
                  <td>{to}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {rows.length > MAX_LISTED && <p class="hint">The saved table has all {grouped(rows.length)}.</p>}
        </section>
      ) : (
        <p class="empty">
          {large
            ? 'There are too many states to draw the exchange.'
            : 'The edges taken out and put in are listed here.'}
        </p>
      )}
    </Panel>
  );
}
