// The splice: what it is asked, and what becomes of its answer.

import { signal } from '@preact/signals';
import { ask } from '../engine';
import type { Options } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { linkedOptions } from '../puzzle/space';
import { params, word } from '../walk/params';
import { adopt } from './lab';
import { Searches } from './work';

export const merged = params.merged;

/** The splice on show is new, and its rings are still apart. */
export const fresh = signal(false);

/** The word whose cycles are to be joined, or have been. */
const lifted = () => params.splicedFrom.value || word.value;

export const splicing = new Searches<'splice'>(() => [lifted(), linkedOptions()]);

/** Whether the latest splice was asked for a path. */
export const intoPath = signal(false);

export async function splice(options: Options) {
  intoPath.value = !!options.path;
  const before = lifted();
  const result = await splicing.start(ask('splice', [before, options]));
  const after = result && wholeWord(result);
  if (after) showSplice(before, after);
}

export function showSplice(before: string, after: string) {
  adopt(after);
  params.splicedFrom.set(before);
  merged.set(true);
  fresh.value = true;
}
