import { engine, type Scene } from '../engine';
import type { Result } from '../engine/api';
import { useCall } from '../engine/hooks';
import type { Walk } from './walk';

export interface Splice {
  before: Scene;
  exchange: NonNullable<Result<'exchange'>>;
}

/** How the walk differs from the cover of the word `from`, for `CoverPanel`; undefined until that is known. */
export function useSplice({ scene, pending }: Walk, from?: string): Splice | undefined {
  const spec = scene?.cover && from !== undefined && !pending ? { ...scene.spec, word: from } : null;
  const before = useCall(engine, 'scene', spec && [spec]);
  const exchange = useCall(engine, 'exchange', spec && scene ? [spec, scene.spec] : null);
  const ready = !before.pending && !exchange.pending;
  return ready && before.value && exchange.value
    ? { before: before.value, exchange: exchange.value }
    : undefined;
}
