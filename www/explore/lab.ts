// What the steps of Explore share: their link parameters, and ways to change the word.

import { batch } from '@preact/signals';
import type { Options } from '../engine/pkg/hamlift';
import { checkpoint } from '../link/store';
import type { LinkedWalk } from '../walk/linked';
import { params, word } from '../walk/params';

export const { step, mode } = params;

export type StepId = typeof step.value;

export interface StepProps {
  walk: LinkedWalk;
}

export function goTo(id: StepId) {
  checkpoint();
  params.edit.set('');
  step.set(id);
}

/** The space with the subgroup on show, chosen or not; null until that is known. */
export function shownOptions({ scene }: LinkedWalk): Options | null {
  return scene ? { ...scene.spec.options, subgroup: scene.summary.subgroup } : null;
}

/** Holds on to the subgroup on show, which might otherwise change to suit another word. */
export function pinSubgroup({ scene }: LinkedWalk) {
  params.subgroup.set(params.subgroup.value || (scene?.summary.subgroup ?? ''));
}

/** Loads a word on the quotient on show. */
export function loadHere(walk: LinkedWalk, text: string) {
  walk.load(text);
  pinSubgroup(walk);
}

/** Puts a search's word in the link, from its start, whichever step is on show. */
export function adopt(text: string) {
  checkpoint();
  batch(() => {
    word.set(text);
    params.at.set(0n);
  });
}
