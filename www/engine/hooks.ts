// Engine calls from components.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { steps } from '../link/store';
import type { Args, Method, Result } from './api';
import type { Engine } from './client';
import { type Answer, question } from './results';
import { same } from './same';

/** `value`, but the same object for as long as its contents stay equal. */
export function useStable<T>(value: T): T {
  const kept = useRef(value);
  if (!same(kept.current, value)) kept.current = value;
  return kept.current;
}

/**
 * The answer to these arguments and no others; null arguments ask nothing. A call lost with its worker is
 * made again at the reader's next step.
 */
export function useAnswer<M extends Method>(
  engine: Engine,
  method: M,
  args: Args<M> | null,
): Answer<Result<M>> {
  const stable = useStable(args);
  const asked = useMemo(() => stable && question(engine, method, stable), [engine, method, stable]);
  useLayoutEffect(() => {
    if (!asked) return;
    const ask = () => asked.ask();
    const stops = [asked.watch(), steps.subscribe(ask), engine.restarts.subscribe(ask)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [engine, asked]);
  return asked?.answer.value ?? { pending: false };
}

/** As `useAnswer`, but while `pending` it has the answer before, so that a picture does not blink. */
export function useCall<M extends Method>(engine: Engine, method: M, args: Args<M> | null) {
  const answer = useAnswer(engine, method, args);
  const settled = useRef(answer);
  if (!answer.pending) settled.current = answer;
  const { pending, progress } = answer;
  return { ...settled.current, pending, progress, retry: () => engine.restart() };
}
