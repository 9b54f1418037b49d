// What Ctrl+Z goes back to: the link as it was before each change to one of its texts.
import type { Params } from './codec';
import { topicOf } from './topic';

const DEPTH = 200;

/** Where the reader is, which undoing leaves alone. */
const PLACE = ['view', 'step', 'mode', 'edit', 'copying'];

/** The names of the parameters that hold the reader's text. */
export const texts = new Set<string>();

const stacks = new Map<string, { undo: Params[]; redo: Params[]; last?: Params }>();

/** Each step of the Tour has texts of its own. */
const documentOf = (params: Params) => `${topicOf(params)} ${params.stop ?? ''}`;

function stacksOf(params: Params) {
  const own = stacks.get(documentOf(params)) ?? { undo: [], redo: [] };
  stacks.set(documentOf(params), own);
  return own;
}

const differ = (a: Params, b: Params) => [...texts].some((name) => a[name] !== b[name]);

/** The link whose texts are replaced by going from `now` to `next`, if any are. It may be one left earlier. */
export function replacedBy(now: Params, next: Params) {
  stacksOf(now).last = now;
  const { last } = stacksOf(next);
  return last && differ(last, next) ? last : undefined;
}

/** Notes the link that an edit has replaced. */
export function remember(before: Params) {
  const { undo, redo } = stacksOf(before);
  undo.push(before);
  undo.splice(0, undo.length - DEPTH);
  redo.length = 0;
}

/** Notes a change of address from outside. Back over an edit is an undo, and Forward a redo. */
export function rememberArrival(now: Params, next: Params) {
  const replaced = replacedBy(now, next);
  if (!replaced) return;
  const way = (['undo', 'redo'] as const).find((way) => {
    const top = stacksOf(next)[way].at(-1);
    return top && !differ(top, next);
  });
  if (way) travel(replaced, way);
  else remember(replaced);
}

/** The link to go to from `now`, if there is anything to undo or redo. */
export function travel(now: Params, way: 'undo' | 'redo'): Params | undefined {
  const own = stacksOf(now);
  const then = own[way].pop();
  if (!then) return;
  own[way === 'undo' ? 'redo' : 'undo'].push(now);
  return Object.fromEntries([
    ...Object.entries(now).filter(([name]) => PLACE.includes(name)),
    ...Object.entries(then).filter(([name]) => !PLACE.includes(name)),
  ]);
}
