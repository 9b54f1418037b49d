// What the steps of the Tour share: the paper's figures, and the walk that the link names.
import { useLayoutEffect } from 'preact/hooks';
import type { SceneSpec } from '../engine';
import type { Result } from '../engine/api';
import { checkpoint, type Param, textParam } from '../link/store';
import { speedParam, useLinkedPlayer } from '../ui/player';
import { useEdits } from '../walk/edits';
import { params } from '../walk/params';
import { useWalk, type Walk } from '../walk/walk';

/** The figures of the paper's own board and words. */
export type Facts = Result<'facts'>;

export interface StepProps {
  facts: Facts;
}

/** Makes a change that Back undoes, and rewinds the walk. */
export function choose<T>(param: Param<T>, value: T) {
  checkpoint();
  param.set(value);
  params.at.set(0);
}

const speed = speedParam('speed', 8);

/** A walk whose playhead is in the link. */
export function usePlayedWalk(spec: SceneSpec | null): Walk {
  const walk = useWalk(spec);
  useLinkedPlayer(walk.player, params.at, speed, spec?.word);
  return walk;
}

export const ownMoves = textParam('word');

/** The reader's own moves, shown at their end. */
export function useOwnWalk() {
  const spec = () => ({ word: ownMoves.value, options: { subgroup: 'K0' }, sketch: true });
  const walk = useWalk(spec());
  const { scene, player } = walk;
  useLayoutEffect(() => player.seek(scene?.summary.length ?? 0), [scene]);
  const edits = useEdits(spec, (text) => {
    // A run of moves is one entry in the history.
    if (!ownMoves.value) checkpoint();
    ownMoves.set(text);
  });
  return { ...walk, ...edits };
}
