// The search for a Hamiltonian cycle or path: what it is asked, and what becomes of its answer.
import type { Answer } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { choiceParam, flagParam } from '../link/store';
import { toast } from '../ui/notices';
import { params, spaceOptions, word } from '../walk/params';
import { adopt } from './lab';
import { LinkedJob } from './work';

export const target = choiceParam('find', ['cycle', 'path']);
export const anySubgroup = flagParam('any-subgroup', true);

const question = () => ({
  ...spaceOptions(),
  path: target.value === 'path',
  subgroup: anySubgroup.value ? undefined : params.subgroup.value,
});

export const finding = new LinkedJob('find', question);

/** Each search of a visit has its own, so that "Find another" does. */
let seed = 0;

/** Searches, and shows the word found unless the reader has changed the word meanwhile. */
export async function find() {
  const before = word.value;
  const answer = await finding.run([{ ...question(), seed: seed++ }]);
  if (answer?.status !== 'found') return;
  if (word.value === before) showFound(answer);
  else toast('The search has found a word. It waits under Find');
}

export function showFound(answer: Answer) {
  adopt(wholeWord(answer) ?? '');
  if (answer.subgroup && anySubgroup.value) params.subgroup.set(answer.subgroup);
}
