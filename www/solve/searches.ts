// The searches, each kept under its task. They run on in any view, and those that took long are stored.

import { signal } from '@preact/signals';
import { ask, type Question } from '../engine';
import type { Method, Metric, Solved } from '../engine/pkg/hamlift';
import { same } from '../engine/same';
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
/** How many findings are kept that cost time, and how many others. The others never push those out. */
const KEPT = { costly: 200, cheap: 20 };

/** A search of this many nodes is worth storing. */
const MANY_NODES = 1_000_000;

const keyOf = ({ position, board, goal, metric, method }: Task) =>
  JSON.stringify([position, board, goal, metric, method]);

function restore(): Map<string, Findings> {
  try {
    return new Map(JSON.parse(localStorage.getItem(STORAGE) ?? '[]'));
  } catch {
    return new Map();
  }
}

const findings = signal(restore());

export const findingsOf = (task: Task): Findings => findings.value.get(keyOf(task)) ?? {};

/** Those by rows are long, and found again at once. */
const isCostly = ({ best, ended }: Findings) =>
  best?.stages.length === 0 && (ended === 'stopped' || best.nodes >= MANY_NODES);

function note(task: Task, change: Findings) {
  const key = keyOf(task);
  const noted = { ...findings.peek().get(key), ...change };
  // Another tab may have stored some meanwhile.
  const all = new Map([...restore(), ...findings.peek()]);
  all.delete(key);
  all.set(key, noted);
  const costly = [...all].filter(([, found]) => isCostly(found)).slice(-KEPT.costly);
  const cheap = [...all].filter(([, found]) => !isCostly(found)).slice(-KEPT.cheap);
  findings.value = new Map([...costly, ...cheap]);
  try {
    localStorage.setItem(STORAGE, JSON.stringify(costly));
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
  return { ...best, lowerBound, optimal, nodes: Math.max(known.nodes, found.nodes) };
}

/** The last search that was started. One runs at a time. */
export const solving = signal<{ task: Task; question: Question<'solve'> }>();

export const questionOf = (task: Task) =>
  same(solving.value?.task, task) ? solving.value?.question : undefined;

/** Searches from the beginning, keeping whatever was found before until it is bettered. */
export async function search(task: Task) {
  const { position, ...options } = task;
  const improve = (found: Solved) => note(task, { best: better(findingsOf(task).best, found) });
  solving.peek()?.question.cancel();
  note(task, { ended: undefined });
  const question = ask('solve', [position, { ...options, memoryLimit }]).asJob('solve');
  const result = question.result(improve);
  solving.value = { task, question };
  try {
    const found = await result;
    if (found) improve(found);
    note(task, { ended: 'finished' });
  } catch {
    if (question.error && findingsOf(task).best) note(task, { ended: 'stopped' });
  }
}

/** Searches, unless that is under way or over. */
export function resume(task: Task) {
  if (questionOf(task)?.pending) return;
  if (findingsOf(task).ended) solving.peek()?.question.cancel();
  else search(task);
}

export function stop(task: Task) {
  questionOf(task)?.cancel();
  note(task, { ended: 'stopped' });
}

/** Keeps the solution on show from being replaced, or lets it go. */
export function hold(task: Task, holding: boolean) {
  const { best, held } = findingsOf(task);
  const next = holding ? (held ?? best) : undefined;
  if (next !== held) note(task, { held: next });
}
