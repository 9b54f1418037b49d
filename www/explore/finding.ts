// The search for a Hamiltonian cycle or path: what it is asked, and what becomes of its answer.

import type { Scene } from '../engine';
import { ask } from '../engine';
import type { Answer, Options } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { spaceOptions } from '../puzzle/space';
import { toast } from '../ui/notices';
import { params, word } from '../walk/params';
import { adopt } from './lab';
import { Searches } from './work';

export type Method = 'quotient' | 'tower';

export const { find: target, anySubgroup, by: chosenMethod } = params;

/** The tower is offered where the quotient is too large to draw. It needs moves that can be undone. */
export const methodFor = (scene?: Scene): Method =>
  chosenMethod.value || (scene && !scene.quotient && !params.directed.value ? 'tower' : 'quotient');

export const question = (): Options => ({
  ...spaceOptions(),
  method: chosenMethod.value || undefined,
  path: target.value === 'path',
  subgroup: anySubgroup.value || chosenMethod.value === 'tower' ? undefined : params.subgroup.value,
});

export const finding = new Searches<'find'>(question);

/** Each search of a visit has its own, so that "Find another" does. */
let seed = -1;

/**
 * Searches, and shows the word found unless the reader has changed the word meanwhile. With `shorten`, it
 * spends that many seconds on a shorter text than the last tower's.
 */
export async function find(method: Method, shorten?: number) {
  const before = word.value;
  chosenMethod.set(method);
  if (!shorten) seed++;
  const answer = await finding.start(ask('find', [{ ...question(), seed, shorten }]));
  if (answer?.status !== 'found') return;
  if (word.value === before) showFound(answer);
  else toast('The search has found a word. It waits under Find');
}

export function showFound(answer: Answer) {
  adopt(wholeWord(answer) ?? '');
  if (chosenMethod.value === 'tower') params.subgroup.set('');
  else if (answer.subgroup && anySubgroup.value) params.subgroup.set(answer.subgroup);
}
