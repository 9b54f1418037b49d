// Engine calls from components.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Args, Engine, EngineError, Result } from './client';
import type { Progress } from './pkg/hamlift';
import { same } from './same';

export interface Answer<T> {
  /** The latest result. While `pending`, it is the one for the arguments before. */
  value?: T;
  error?: EngineError;
  pending: boolean;
  progress?: Progress;
}

/** `value`, but the same object for as long as its contents stay equal. */
export function useStable<T>(value: T): T {
  const kept = useRef(value);
  if (!same(kept.current, value)) kept.current = value;
  return kept.current;
}

/**
 * Calls a method whenever its arguments change, dropping the call before. Null arguments ask nothing.
 * A call lost with its worker is made again when `step` changes: for arguments that the reader's steps leave alone.
 */
export function useCall<Api, M extends keyof Api & string>(
  engine: Engine<Api>,
  method: M,
  args: Args<Api, M> | null,
  step?: string,
): Answer<Result<Api, M>> & { retry(): void } {
  const asked = useStable(args);
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Omit<Answer<Result<Api, M>>, 'pending'> & { to?: unknown }>({});
  useEffect(() => {
    if (!asked) return setAnswer({});
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: Progress) => setAnswer((before) => ({ ...before, progress }));
    engine.call(method, asked, { signal, onProgress }).then(
      (value) => signal.aborted || setAnswer({ value, to: asked }),
      (error) => signal.aborted || setAnswer({ error, to: asked }),
    );
    return () => controller.abort();
  }, [engine, method, asked, attempt]);
  const retry = () => setAttempt(attempt + 1);
  useEffect(() => {
    if (answer.error?.kind === 'crash') retry();
  }, [step]);
  return asked ? { ...answer, pending: answer.to !== asked, retry } : { pending: false, retry };
}

/** Long work that the reader starts and may cancel. It ends with the component, or when `scope` changes. */
export function useJob<Api>(engine: Engine<Api>, scope?: unknown) {
  const [state, setState] = useState<Answer<never>>({ pending: false });
  const controller = useRef<AbortController>(undefined);
  const cancel = () => {
    controller.current?.abort();
    setState({ pending: false });
  };
  const stable = useStable(scope);
  // Before the paint, so that work started just after it is not the work that ends.
  useLayoutEffect(() => cancel, [stable]);

  /** Resolves to undefined if the work failed or was cancelled. */
  async function run<M extends keyof Api & string>(method: M, args: Args<Api, M>) {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    setState({ pending: true });
    try {
      const onProgress = (progress: Progress) => setState({ pending: true, progress });
      const value = await engine.call(method, args, { signal, onProgress });
      setState({ pending: false });
      return value;
    } catch (error) {
      if (!signal.aborted) setState({ pending: false, error: error as EngineError });
    }
  }
  return { ...state, run, cancel };
}
