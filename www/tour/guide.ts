// What the steps of the Tour share: their engine, and the walk that the link names.
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { engine, type SceneSpec } from '../engine';
import { Engine, type Result } from '../engine/client';
import { checkpoint, numberParam, type Param, textParam } from '../link/store';
import { useLinkedPlayer } from '../ui/player';
import { params } from '../walk/params';
import { useWalk, type Walk } from '../walk/walk';
import type { Api } from './tour-worker';

export const guide = new Engine<Api>(
  () => new Worker(new URL('./tour-worker.ts', import.meta.url), { type: 'module' }),
);

/** The figures of the paper's own board and words. */
export type Facts = Result<Api, 'facts'>;

export interface StepProps {
  facts: Facts;
}

/** Makes a change that Back undoes, and rewinds the walk. */
export function choose<T>(param: Param<T>, value: T) {
  checkpoint();
  param.set(value);
  params.at.set(0);
}

/** False from the moment the step is left, after which the link belongs to another. */
function useShown() {
  const shown = useRef(true);
  useLayoutEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  return shown;
}

const speed = numberParam('speed', 8, 1, 100_000);

/** A walk whose playhead is in the link. */
export function usePlayedWalk(spec: SceneSpec | null): Walk {
  const walk = useWalk(spec);
  useLinkedPlayer(walk.player, params.at, speed);
  useEffect(() => walk.player.pause(), [spec?.word]);
  return walk;
}

export const ownMoves = textParam('word');

/** The reader's own moves, shown at their end. */
export function useOwnWalk() {
  const spec = () => ({ word: ownMoves.value, options: { subgroup: 'K0' }, sketch: true });
  const walk = useWalk(spec());
  const { scene, player } = walk;
  useEffect(() => {
    player.length.value = scene?.summary.length ?? 0;
    player.seek(player.length.value);
  }, [scene]);

  const queue = useRef(Promise.resolve());
  const shown = useShown();
  const append = async (letter: string) => {
    const before = spec();
    const text = await engine.call('append', [before, letter]).catch(() => undefined);
    if (text === undefined || !shown.current || ownMoves.value !== before.word) return;
    // A run of moves is one entry in the history.
    if (!before.word) checkpoint();
    ownMoves.set(text);
  };
  // Each move builds on the one before, however fast the keys come.
  const move = (letter: string) => {
    queue.current = queue.current.then(() => append(letter));
  };
  return { ...walk, move };
}
