// A word being played: the state that the verdict, the pictures and the playback bar share.
import { type ReadonlySignal, type Signal, useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { engine, type Scene, type SceneSpec } from '../engine';
import type { EngineError } from '../engine/client';
import { useCall } from '../engine/hooks';
import type { Frame } from '../engine/pkg/hamlift';
import { type Player, usePlayer } from '../ui/player';

export interface Walk {
  /** What was last asked for. */
  spec: SceneSpec | null;
  /** While `pending`, the scene of the word before. */
  scene?: Scene;
  /** Why there is no scene. A fault in the word's text is not one: see `scene.summary.fault`. */
  error?: EngineError;
  pending: boolean;
  /** Asks again, after the engine has crashed. */
  retry(): void;
  player: Player;
  /** The frame at the playhead. */
  frame: ReadonlySignal<Frame | undefined>;
  /** The vertex of the quotient, and the state of the cover, that the reader points at. */
  vertex: Signal<number | undefined>;
  state: Signal<number | undefined>;
}

export function useWalk(spec: SceneSpec | null): Walk {
  const { value: scene, error, pending, retry } = useCall(engine, 'scene', spec && [spec]);
  const player = usePlayer(pending ? undefined : (scene?.summary.length ?? 0));
  const [vertex, state] = [useSignal<number>(), useSignal<number>()];
  const frame = useSignal<Frame>();
  useLayoutEffect(() => {
    vertex.value = state.value = undefined;
    // Until the first frame comes, the one before will do, if it is of the same space.
    if (frame.peek()?.state.tiles.length !== scene?.start.state.tiles.length) frame.value = scene?.start;
    return scene && follow(scene, player, frame);
  }, [scene, player]);
  return { spec, scene, error, pending, retry, player, frame, vertex, state };
}

/** Where the playing move is written, for the editor. */
export const useLitMove = ({ frame }: Walk) =>
  useComputed(() => {
    const span = frame.value?.span;
    return span && [{ start: span[0], end: span[1] }];
  });

/** Where the move that fails is written. */
export const failingSpans = ({ scene, pending }: Walk) =>
  pending ? [] : scene?.summary.failure?.spans.map(([start, end]) => ({ start, end }));

const BLOCK = 64;

/** Keeps `frame` at the playhead, asking for frames in blocks and one block ahead. Returns its end. */
function follow(scene: Scene, player: Player, frame: Signal<Frame | undefined>) {
  const blocks = new Map<number, Frame[]>();
  const stop = new AbortController();
  let asking = false;

  const update = () => {
    const { length } = scene.summary;
    const at = Math.min(player.at.peek(), length);
    const block = Math.floor(at / BLOCK);
    frame.value = blocks.get(block)?.[at % BLOCK] ?? (at === 0 ? scene.start : frame.peek());
    const wanted = [block, block + 1].find((b) => !blocks.has(b) && b * BLOCK <= length);
    if (asking || wanted === undefined) return;
    asking = true;
    engine.call('frames', [scene.spec, wanted * BLOCK, BLOCK], { signal: stop.signal }).then(
      (frames) => {
        if (stop.signal.aborted) return;
        asking = false;
        if (blocks.size > 32) blocks.clear();
        blocks.set(wanted, frames);
        // At high speed the playhead has left the block by now, and a late frame is better than none.
        if (wanted === block) frame.value = frames[at % BLOCK];
        update();
      },
      () => (asking = false),
    );
  };
  const unsubscribe = player.at.subscribe(update);
  return () => {
    unsubscribe();
    stop.abort();
  };
}
