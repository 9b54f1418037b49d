// Results of the engine, each kept under the arguments that it answers.
import { signal } from '@preact/signals';
import type { Args, Method, Result } from './api';
import type { Engine, EngineError } from './client';
import type { Progress } from './pkg/hamlift';
import { recent } from './recent';

export interface Answer<T> {
  value?: T;
  error?: EngineError;
  pending: boolean;
  progress?: Progress;
}

/** One call, which runs while anything watches it. */
export class Question<M extends Method> {
  readonly answer = signal<Answer<Result<M>>>({ pending: true });
  readonly #call: (signal: AbortSignal) => Promise<Result<M>>;
  #running?: AbortController;
  #watchers = 0;

  constructor(engine: Engine, method: M, args: Args<M>) {
    const onProgress = (progress: Progress) => (this.answer.value = { pending: true, progress });
    this.#call = (signal) => engine.call(method, args, { signal, onProgress });
  }

  /** Returns the way to stop watching. */
  watch() {
    this.#watchers++;
    this.ask();
    return () => {
      if (--this.#watchers > 0) return;
      this.#running?.abort();
      this.#running = undefined;
    };
  }

  /** Makes the call, unless it is under way or answered. The death of its worker is no answer. */
  ask() {
    const { pending, error } = this.answer.peek();
    if (this.#running || !(pending || error?.kind === 'crash')) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const settle = (outcome: Partial<Answer<Result<M>>>) => {
      if (signal.aborted) return;
      this.#running = undefined;
      this.answer.value = { ...outcome, pending: false };
    };
    if (!pending) this.answer.value = { pending: true };
    this.#call(signal).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
  }
}

/** How many answers are kept for each method. A scene can take megabytes. */
const KEPT = 8;

const questions = new Map<Method, ReturnType<typeof recent<unknown, unknown>>>();

export function question<M extends Method>(engine: Engine, method: M, args: Args<M>) {
  const kept = questions.get(method) ?? recent(KEPT);
  questions.set(method, kept);
  return kept(args, () => new Question(engine, method, args)) as Question<M>;
}
