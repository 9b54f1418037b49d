// The searches of this tab, each kept under its task. They run on in any view, and outlast a reload.
import { signal } from '@preact/signals';
import { Job } from '../engine/job';
import type { Method, Metric, Solved } from '../engine/pkg/hamlift';
import { memoryLimit } from './tables';

/** All that a solution depends on. Its letters name the way of the blank. */
export interface Task {
  position: string;
  board: string;
  goal?: string;
  metric: Metric;
  method: Method;
}

export interface Findings {
  best?: Solved;
  /** The solution that the reader is part of the way through, which a better one must not replace. */
  held?: Solved;
  /** Absent while there is more to search. */
  ended?: 'finished' | 'stopped';
}

const STORAGE = 'hamlift-searches';
const KEPT = 20;

const keyOf = ({ position, board, goal, metric, method }: Task) =>
  JSON.stringify([position, board, goal, metric, method]);

function restore(): Map<string, Findings> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORAGE) ?? '[]'));
  } catch {
    return new Map();
  }
}

const findings = signal(restore());

export const findingsOf = (task: Task): Findings => findings.value.get(keyOf(task)) ?? {};

function note(task: Task, change: Findings) {
  const key = keyOf(task);
  const others = [...findings.peek()].filter(([other]) => other !== key).slice(1 - KEPT);
  findings.value = new Map([...others, [key, { ...findings.peek().get(key), ...change }]]);
  // Those by rows are long, and found again at once.
  const slow = [...findings.peek()].filter(([, { best }]) => best?.stages.length === 0);
  try {
    sessionStorage.setItem(STORAGE, JSON.stringify(slow));
  } catch {
    // A browser that keeps no data searches again after a reload.
  }
}

/** The shorter solution with the higher bound. A tie keeps the moves on show. */
function better(known: Solved | undefined, found: Solved): Solved {
  if (!known) return found;
  const best = found.length < known.length ? found : known;
  const lowerBound = Math.max(known.lowerBound, found.lowerBound);
  const optimal = known.optimal || found.optimal || lowerBound >= best.length;
  return { ...best, lowerBound, optimal, nodes: found.nodes };
}

export const solving = new Job<'solve', Task, Solved>('solve', 'solve');

/** Searches from the beginning, keeping whatever was found before until it is bettered. */
export async function search(task: Task) {
  const { position, ...options } = task;
  const improve = (found: Solved) => note(task, { best: better(findingsOf(task).best, found) });
  note(task, { ended: undefined });
  const found = await solving.run(task, [position, { ...options, memoryLimit }], improve);
  if (found) improve(found);
  const { seconds, error } = solving.of(task);
  if (seconds !== undefined) note(task, { ended: 'finished' });
  else if (error && findingsOf(task).best) note(task, { ended: 'stopped' });
}

/** Searches, unless that is under way or over. */
export function resume(task: Task) {
  if (solving.of(task).pending) return;
  if (findingsOf(task).ended) solving.cancel();
  else search(task);
}

export function stop(task: Task) {
  solving.cancel();
  note(task, { ended: 'stopped' });
}

/** Keeps the solution on show from being replaced, or lets it go. */
export function hold(task: Task, holding: boolean) {
  const { best, held } = findingsOf(task);
  const next = holding ? (held ?? best) : undefined;
  if (next !== held) note(task, { held: next });
}
