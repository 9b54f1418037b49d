// The three heuristics side by side, on the current position.

import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { ask, type Question } from '../engine';
import type { Effort, Heuristic, PuzzleOptions } from '../engine/pkg/hamlift';
import { same } from '../engine/same';
import { Button } from '../ui/controls';
import { grouped, plural, sentence } from '../ui/format';
import { Panel } from '../ui/panel';
import { useStable, useSteady } from '../ui/steady';
import { Working } from '../ui/working';
import { clearShelf, preparing, stopPreparing, storedBytes } from './tables';

/** The nodes that each heuristic gets unasked: a fraction of a second's worth. */
const BUDGET = 3_000_000;

/** The bars of node counts are logarithmic, and full at ten billion. */
const DECADES = 10;

const HEURISTICS = ['pattern-database', 'linear-conflict', 'manhattan'] as const;

/** The counts that the reader has asked to have finished. They run on until the position changes. */
const finishing = signal<{ task: unknown; counts: Question<'effort'>[] }>();

function finish(position: string, options: PuzzleOptions) {
  const counts = HEURISTICS.map((heuristic) =>
    ask('effort', [position, { ...options, heuristic }, Infinity]),
  );
  // A failure is shown in the panel.
  for (const count of counts) count.result().catch(() => {});
  finishing.value = { task: [position, options], counts };
}

function stopFinishing() {
  for (const count of finishing.peek()?.counts ?? []) count.cancel();
  finishing.value = undefined;
}

function useEffort(heuristic: Heuristic, position: string | undefined, options: PuzzleOptions) {
  const task = { ...options, heuristic };
  const toTheEnd = same(finishing.value?.task, [position, options]);
  const brief = useSteady(ask('effort', position ? [position, task, BUDGET] : null));
  const full = ask('effort', position && toTheEnd ? [position, task, Infinity] : null);
  const counted = full.progress?.stage === 'searching' ? full.progress.done : 0;
  const partial = brief.value && { ...brief.value, nodes: Math.max(brief.value.nodes, counted) };
  const effort: Effort | undefined = full.value ?? partial;
  return { effort, busy: full.pending, stale: brief.pending, error: full.error };
}

export function Heuristics({ position, options }: { position?: string; options: PuzzleOptions }) {
  const task = useStable([position, options]);
  useLayoutEffect(() => {
    if (!same(finishing.peek()?.task, task)) stopFinishing();
  }, [task]);
  // The quickest goes first.
  const rows = [
    ['Pattern databases', useEffort('pattern-database', position, options)],
    ['Linear conflict', useEffort('linear-conflict', position, options)],
    ['Manhattan distance', useEffort('manhattan', position, options)],
  ] as const;
  const efforts = rows.flatMap(([, { effort }]) => effort ?? []);
  const optimum = efforts.find(({ length }) => length !== undefined)?.length;
  const scale = Math.max(1, optimum ?? 0, ...efforts.map(({ estimate }) => estimate));
  const error = rows.find(([, row]) => row.error)?.[1].error;

  return (
    <Panel
      title="Heuristics"
      class="solve-heuristics"
      caption={`IDA* leaves a branch when the moves made plus an estimate of the rest pass its bound. The nearer the
        estimate comes to the truth${optimum === undefined ? '' : `, here ${plural(optimum, 'move')}`}, the fewer nodes it
        visits. Here it runs alone, without the quick solution that can cut a proof short. Node bars are logarithmic.`}
    >
      {position ? (
        <table class="table" aria-busy={rows.some(([, { stale }]) => stale)}>
          <thead>
            <tr>
              <th>Heuristic</th>
              <th>Estimate</th>
              <th>Nodes</th>
            </tr>
          </thead>
          <tbody>
            {[...rows].reverse().map(([name, { effort }]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <Measure share={effort && effort.estimate / scale}>{effort?.estimate}</Measure>
                <Measure share={effort && Math.log10(effort.nodes + 1) / DECADES}>
                  {effort && `${effort.length === undefined ? 'over ' : ''}${grouped(effort.nodes)}`}
                </Measure>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="empty">They are compared on solvable positions of up to 16 cells.</p>
      )}
      {error && <p class="error">{sentence(error.message)}</p>}
      {rows.some(([, { busy }]) => busy) ? (
        <Working progress={{ stage: 'counting', done: 0, total: 0 }} onCancel={stopFinishing} />
      ) : (
        efforts.some(({ length }) => length === undefined) &&
        position &&
        !error && (
          <p class="row">
            <Button onClick={() => finish(position, options)}>Count to the end</Button>
            <span class="hint">It may take minutes.</span>
          </p>
        )
      )}
      {preparing.value && (
        <p class="row">
          <span class="hint spring">Building larger tables, for hard positions…</span>
          <Button quiet onClick={stopPreparing}>
            Stop building
          </Button>
        </p>
      )}
      {storedBytes.value > 0 && (
        <p class="row">
          <span class="hint spring">
            This browser keeps {Math.ceil(storedBytes.value / 2 ** 20)} MB of tables.
          </span>
          <Button quiet onClick={clearShelf}>
            Forget them
          </Button>
        </p>
      )}
    </Panel>
  );
}

function Measure({ share = 0, children = '…' }: { share?: number; children?: string | number }) {
  return (
    <td>
      {children}
      <span class="solve-bar" style={{ '--filled': `${100 * share}%` }} />
    </td>
  );
}
