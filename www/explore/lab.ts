// What the steps of Explore share: their engines and their link parameters.
import { Engine } from '../engine/client';
import type { Options } from '../engine/pkg/hamlift';
import { checkpoint, choiceParam } from '../link/store';
import type { LinkedWalk } from '../walk/linked';
import { params } from '../walk/params';
import type { Api } from './lab-worker';

const spawn = () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });

/** For the lists and the advice that a step shows unasked. */
export const lab = new Engine<Api>(spawn);
/** For what the reader starts, and may cancel. */
export const jobs = new Engine<Api>(spawn);

export const step = choiceParam('step', ['board', 'subgroup', 'cycle', 'lift', 'splice', 'where']);
export const mode = choiceParam('mode', ['browse', 'draw', 'find']);

export type StepId = typeof step.value;

export interface StepProps {
  walk: LinkedWalk;
}

export function goTo(id: StepId) {
  checkpoint();
  step.set(id);
}

/** The space with the subgroup on show, chosen or not; null until that is known. */
export function shownOptions({ scene }: LinkedWalk): Options | null {
  return scene ? { ...scene.spec.options, subgroup: scene.summary.subgroup } : null;
}

/** Loads a word, and holds on to the subgroup on show, which might otherwise change to suit the word. */
export function loadHere(walk: LinkedWalk, text: string) {
  const subgroup = params.subgroup.value || walk.scene?.summary.subgroup;
  walk.load(text);
  params.subgroup.set(subgroup ?? '');
}
