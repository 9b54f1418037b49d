// A word being played: the state that the verdict, the pictures and the playback bar share.
import { computed, type ReadonlySignal, type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { engine, type Scene, type SceneSpec } from '../engine';
import type { EngineError } from '../engine/client';
import { useCall } from '../engine/hooks';
import type { Frame } from '../engine/pkg/hamlift';
import { least } from '../ui/format';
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

/** In a tower a move is marked on each line that leads to it, and elsewhere at its letter alone. */
const marks = (spans: number[][] = [], scene?: Scene) =>
  spans.slice(0, scene?.tower ? undefined : 1).map(([start, end]) => ({ start, end }));

/** Where the playing move is written, for the editor. */
export const useLitMove = ({ frame, scene }: Walk) =>
  useMemo(() => computed(() => marks(frame.value?.spans, scene)), [frame, scene]);

/** Where the move that fails is written. */
export const failingSpans = ({ scene, pending }: Walk) =>
  pending ? [] : marks(scene?.summary.failure?.spans, scene);

/** While a walk is played at no more than `RUN_SPEED` moves a second, frames are asked for `RUN` at a time. */
const RUN = 32;
const RUN_SPEED = 240;

/** Keeps `frame` at the playhead, with one question to the engine at a time. Returns its end. */
function follow(scene: Scene, player: Player, frame: Signal<Frame | undefined>) {
  const stop = new AbortController();
  let run = { first: 0n, frames: [scene.start] };
  let asking = false;

  const update = () => {
    const at = least(player.move.peek(), BigInt(scene.summary.length));
    const known = run.frames[Number(at - run.first)];
    if (known) frame.value = known;
    if (known || asking) return;
    asking = true;
    const count = player.playing.peek() && Number(player.speed.peek()) <= RUN_SPEED ? RUN : 1;
    engine.call('frames', [scene.spec, String(at), count], { signal: stop.signal }).then(
      (frames) => {
        if (stop.signal.aborted || frames.length === 0) return;
        asking = false;
        run = { first: at, frames };
        // At high speed the playhead has moved on by now, and a late frame is better than none.
        frame.value = frames[0];
        update();
      },
      () => (asking = false),
    );
  };
  const unsubscribe = player.move.subscribe(update);
  return () => {
    unsubscribe();
    stop.abort();
  };
}
