// A word being played: the state that the verdict, the pictures and the playback bar share.

import { computed, type ReadonlySignal, type Signal, signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ask, type EngineError, type Question, type Scene, type SceneSpec } from '../engine';
import type { Frame, SceneSummary } from '../engine/pkg/hamlift';
import { least } from '../ui/format';
import { type Player, usePlayer } from '../ui/player';
import { useLast, useStable, useSteady } from '../ui/steady';

export interface Walk {
  /** What was last asked for. */
  spec: SceneSpec | null;
  /** For pictures. While `pending`, it is that of the word before. */
  scene?: Scene;
  /** For sentences. That of the word before lasts only a blink. */
  summary?: SceneSummary;
  /** Why there is no scene. A fault in the word's text is not one: see `scene.summary.fault`. */
  error?: EngineError;
  pending: boolean;
  /** What is left of the word before has outlasted its blink. */
  stale: boolean;
  question: Question<'scene'>;
  player: Player;
  /** The frame at the playhead. */
  frame: ReadonlySignal<Frame | undefined>;
  /** The vertex of the quotient, and the state of the cover, that the reader points at. */
  vertex: Signal<number | undefined>;
  state: Signal<number | undefined>;
}

export function useWalk(spec: SceneSpec | null): Walk {
  const question = ask('scene', spec && [spec]);
  const { value, error, pending } = useSteady(question);
  const scene = useLast(question.value, pending);
  const player = usePlayer(pending ? undefined : (scene?.summary.length ?? 0));
  const [vertex, state] = [useSignal<number>(), useSignal<number>()];
  // Until the first frame comes, the one before will do, if it is of the same space.
  const space = useStable({ ...scene?.spec.options, subgroup: undefined, shown: !!scene });
  const frame = useMemo(() => signal(scene?.start), [space]);
  useLayoutEffect(() => {
    vertex.value = state.value = undefined;
    return scene && follow(scene, player, frame);
  }, [scene, player]);
  return {
    spec,
    scene,
    summary: value?.summary,
    error,
    pending,
    stale: !!scene && !value,
    question,
    player,
    frame,
    vertex,
    state,
  };
}

/** In a tower a move is marked on each line that leads to it, and elsewhere at its letter alone. */
const marks = (spans: number[][] = [], scene?: Scene) =>
  spans.slice(0, scene?.tower ? undefined : 1).map(([start, end]) => ({ start, end }));

/** Where the playing move is written, for the editor. */
export const useLitMove = ({ frame, scene }: Walk) =>
  useMemo(() => computed(() => marks(frame.value?.spans, scene)), [frame, scene]);

/** Where the move that fails is written. */
export const failingSpans = ({ scene, pending }: Walk) =>
  pending || scene?.summary.fault ? [] : marks(scene?.summary.failure?.spans, scene);

/** While a walk is played at no more than `RUN_SPEED` moves a second, frames are asked for `RUN` at a time. */
const RUN = 32;
const RUN_SPEED = 240;

/** Keeps `frame` at the playhead, with one question to the engine at a time. Returns its end. */
function follow(scene: Scene, player: Player, frame: Signal<Frame | undefined>) {
  let stopped = false;
  let run = { first: 0n, frames: [scene.start] };
  let asking = false;

  const update = () => {
    const at = least(player.move.peek(), BigInt(scene.summary.length));
    const known = run.frames[Number(at - run.first)];
    if (known) frame.value = known;
    if (known || asking) return;
    asking = true;
    const count = player.playing.peek() && Number(player.speed.peek()) <= RUN_SPEED ? RUN : 1;
    ask('frames', [scene.spec, String(at), count])
      .result()
      .then(
        (frames) => {
          if (stopped || frames.length === 0) return;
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
    stopped = true;
  };
}
