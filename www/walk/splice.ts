import { ask, type Scene } from '../engine';
import type { Result } from '../engine/api';
import type { Walk } from './walk';

export interface Splice {
  before: Scene;
  exchange: NonNullable<Result<'exchange'>>;
}

/** How the walk differs from the cover of the word `from`, for `CoverPanel`; undefined until that is known. */
export function spliceOf({ scene, pending }: Walk, from?: string): Splice | undefined {
  const spec = scene?.cover && from !== undefined && !pending ? { ...scene.spec, word: from } : null;
  const before = ask('scene', spec && [spec]);
  const exchange = ask('exchange', spec && scene ? [spec, scene.spec] : null);
  return before.value && exchange.value ? { before: before.value, exchange: exchange.value } : undefined;
}

export const spliceCaption = (merged: boolean) =>
  merged
    ? 'One ring, in the order of the spliced word; its colours show the cycles that it came from. The crossed edges, taken out, are now chords.'
    : 'Crossed, dotted edges are taken out and solid ones put in. Each cycle keeps its colour.';
