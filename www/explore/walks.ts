// The walk that a step of Explore shows.

import { ask, type Scene } from '../engine';
import { linkedOptions } from '../puzzle/space';
import { useLast } from '../ui/steady';
import { type LinkedWalk, useLinkedWalk } from '../walk/linked';
import { params, word } from '../walk/params';
import { useWalk } from '../walk/walk';
import { mode, step } from './lab';

/** The word is a cycle of the quotient from some vertex, or solves the whole graph: there is no more to draw. */
export function isFinished({ summary: { lift, report } }: Scene) {
  return !!lift || report.verdict.startsWith('hamiltonian') || report.repeated?.cycles === 1;
}

/** The link's word. Under Draw it is a sketch from the start's vertex, until it is finished. */
export function useExploredWalk() {
  const drawing = step.value === 'cycle' && mode.value === 'draw';
  const plain = { word: word.value, options: linkedOptions(), sketch: false };
  const asked = ask('scene', drawing ? [plain] : null);
  const scene = useLast(asked.value, asked.pending);
  return useLinkedWalk(!!scene && !isFinished(scene));
}

/** After a splice, the cycle of the quotient that was lifted. Editing it leaves the splice behind. */
export function useUnspliced(walk: LinkedWalk): LinkedWalk | undefined {
  const from = params.splicedFrom.value;
  const unspliced = useWalk(from ? { word: from, options: linkedOptions(), sketch: false } : null);
  if (!from) return;
  return {
    ...walk,
    ...unspliced,
    revise: (change) =>
      walk.revise((spec) => change({ ...spec, word: params.splicedFrom.value || spec.word })),
    move(letter) {
      walk.load(from);
      walk.move(letter);
    },
  };
}
