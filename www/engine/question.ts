// A question to the engine, kept under its arguments, so that an answer is only ever found beside its input.
import { computed, signal } from '@preact/signals';
import { steps } from '../link/store';
import { dismiss, notify } from '../ui/notices';
import { type Args, laneOf, type Method, type Result } from './api';
import type { Progress } from './pkg/hamlift';
import { Pool } from './pool';
import type { Failure } from './protocol';
import { same } from './same';
import type { Call } from './thread';

export class EngineError extends Error {
  readonly kind: string;
  readonly location: Failure['location'];

  constructor({ kind, message, location }: Failure) {
    super(message);
    this.kind = kind;
    this.location = location;
  }
}

interface State<T> {
  status: 'pending' | 'answered' | 'failed' | 'cancelled' | 'unasked';
  value?: T;
  error?: EngineError;
  progress?: Progress;
  news?: unknown[];
  seconds?: number;
}

interface Waiter<T> {
  resolve(value: T): void;
  reject(error: EngineError): void;
  onNews?(news: never): void;
}

export const pool = new Pool((message) =>
  notify(`${message}. Your work is kept, and the engine starts again with your next step.`, {
    id: 'engine',
    actions: { 'Start it now': restart },
  }),
);

/** The questions that run on out of sight, each with the view that it belongs to. */
const jobs = signal<ReadonlyMap<object, string>>(new Map());

export const busyViews = computed(() => new Set(jobs.value.values()));

/**
 * The engine works on a question while it is wanted: while a component or an effect reads one of its getters,
 * or while its `result` is awaited.
 */
export class Question<M extends Method> {
  readonly method: M;
  readonly args: Args<M> | null;
  readonly #state;
  #call?: Call;
  #waiters: Waiter<Result<M>>[] = [];
  #watched = false;
  #everWatched = false;
  #isJob = false;

  constructor(method: M, args: Args<M> | null) {
    this.method = method;
    this.args = args;
    const watch = (watched: boolean) => () => {
      this.#watched = watched;
      this.#everWatched = true;
      // Not in the middle of a render, and not for one reader that gives way to another.
      queueMicrotask(() => this.recover());
    };
    this.#state = signal<State<Result<M>>>(
      { status: args ? 'pending' : 'unasked' },
      { watched: watch(true), unwatched: watch(false) },
    );
  }

  get pending() {
    return this.#state.value.status === 'pending';
  }

  get cancelled() {
    return this.#state.value.status === 'cancelled';
  }

  get value() {
    return this.#state.value.value;
  }

  get error() {
    return this.#state.value.error;
  }

  get progress() {
    return this.#state.value.progress;
  }

  /** What the call has passed to `report`, in order. */
  get news() {
    return this.#state.value.news ?? [];
  }

  /** How long the answer took. */
  get seconds() {
    return this.#state.value.seconds;
  }

  get isWanted() {
    return this.#watched || this.#waiters.length > 0;
  }

  /** The answer, for code that is no component. If it is cancelled, it rejects with the kind `stopped`. */
  result<News>(onNews?: (news: News) => void) {
    return new Promise<Result<M>>((resolve, reject) => {
      const { status, value } = this.#state.peek();
      if (status === 'answered') return resolve(value as Result<M>);
      this.#waiters.push({ resolve, reject, onNews });
      this.again();
    });
  }

  /** Marks a search that the reader has started: `view` shows as busy, and no other call waits behind it. */
  asJob(view: string) {
    this.#isJob = true;
    if (this.#state.peek().status !== 'answered') jobs.value = new Map(jobs.peek()).set(this, view);
    return this;
  }

  readonly cancel = () => {
    if (this.#state.peek().status !== 'pending') return;
    this.#abandon();
    this.#settle({ status: 'cancelled' });
  };

  /** Asks again, after a failure or a cancellation. */
  readonly again = () => {
    const { status } = this.#state.peek();
    if (status === 'failed' || status === 'cancelled') this.#state.value = { status: 'pending' };
    this.#follow();
  };

  /** The death of a worker is no answer, so what is on show is asked again. A job waits for the reader. */
  recover() {
    if (this.#watched && !this.#isJob && this.#state.peek().error?.kind === 'crash') this.again();
    else this.#follow();
  }

  #follow() {
    if (!this.isWanted) this.#abandon();
    else if (this.args && !this.#call && this.#state.peek().status === 'pending') this.#submit(this.args);
  }

  #submit(args: Args<M>) {
    const began = performance.now();
    const note = (change: Partial<State<Result<M>>>) => {
      this.#state.value = { ...this.#state.peek(), ...change };
    };
    const ifCurrent =
      <T>(hear: (value: T) => void) =>
      (value: T) =>
        this.#call === call && hear(value);
    const call: Call = {
      method: this.method,
      args,
      lane: this.#isJob ? `${this.method} job` : laneOf(this.method, args),
      onProgress: ifCurrent((progress) => note({ progress })),
      onNews: ifCurrent((news) => {
        for (const { onNews } of this.#waiters) onNews?.(news as never);
        note({ news: [...(this.#state.peek().news ?? []), news] });
      }),
      resolve: ifCurrent((value) => {
        const seconds = (performance.now() - began) / 1000;
        this.#settle({ status: 'answered', value: value as Result<M>, seconds });
      }),
      reject: ifCurrent((failure) => this.#settle({ status: 'failed', error: new EngineError(failure) })),
    };
    this.#call = call;
    pool.submit(call);
  }

  #abandon() {
    if (!this.#call) return;
    pool.abandon(this.#call);
    this.#call = undefined;
    this.#state.value = { status: 'pending' };
  }

  #settle(state: State<Result<M>>) {
    this.#call = undefined;
    this.#state.value = state;
    if (jobs.peek().has(this)) jobs.value = new Map([...jobs.peek()].filter(([job]) => job !== this));
    // An answer that nothing shows, such as a file, is not worth its memory.
    if (!this.#everWatched) forget(this);
    for (const { resolve, reject } of this.#waiters.splice(0)) {
      if (state.status === 'answered') resolve(state.value as Result<M>);
      else reject(state.error ?? new EngineError({ kind: 'stopped', message: 'cancelled' }));
    }
  }
}

/** How many questions of each method are kept once nothing wants them. A scene can take megabytes. */
const KEPT = 8;

/** By method, the last asked first. */
const asked = new Map<Method, Question<Method>[]>();

function forget(question: { method: Method }) {
  asked.set(question.method, asked.get(question.method)?.filter((other) => other !== question) ?? []);
}

/** The question with these arguments. With none it is never pending, and has no answer. */
export function ask<M extends Method>(method: M, args: Args<M> | null): Question<M> {
  if (!args) return new Question(method, null);
  const known = asked.get(method) ?? [];
  const question = known.find((known) => same(known.args, args)) ?? new Question<Method>(method, args);
  const others = known.filter((other, age) => other !== question && (age < KEPT || other.isWanted));
  asked.set(method, [question, ...others]);
  return question as unknown as Question<M>;
}

/** Counts the times that the reader has asked again for what dead workers took with them. */
export const restarts = signal(0);

export function restart() {
  dismiss('engine');
  restarts.value++;
}

for (const count of [steps, restarts]) {
  count.subscribe(() => {
    for (const question of [...asked.values()].flat()) question.recover();
  });
}
