// Long work that the reader starts and may cancel. It belongs to no component, so it runs on in any view.
import { computed, signal } from '@preact/signals';
import { engine } from '.';
import type { Args, Method, Result } from './api';
import type { Answer } from './results';
import { same } from './same';

export interface Run<T, Inputs, News> extends Answer<T> {
  inputs?: Inputs;
  /** The partial results, in the order they came. */
  news: News[];
  /** How long it took, once it has its value. */
  seconds?: number;
}

const views = signal<ReadonlyMap<object, string>>(new Map());

/** The views that have a job running. */
export const busyViews = computed(() => new Set(views.value.values()));

/** The runs of one method, of which only the latest is kept. */
export class Job<M extends Method, Inputs, News = never> {
  readonly latest = signal<Run<Result<M>, Inputs, News>>({ pending: false, news: [] });
  readonly #method: M;
  readonly #view: string;
  #controller?: AbortController;

  constructor(method: M, view: string) {
    this.#method = method;
    this.#view = view;
  }

  /** The latest run if it was for these inputs, and otherwise none. */
  of(inputs: Inputs): Run<Result<M>, Inputs, News> {
    return same(this.latest.value.inputs, inputs) ? this.latest.value : { pending: false, news: [] };
  }

  /** Cancels the run before. Resolves to undefined if this one fails or is cancelled in its turn. */
  async run(inputs: Inputs, args: Args<M>, onNews?: (news: News) => void) {
    this.#controller?.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const began = performance.now();
    this.latest.value = { inputs, pending: true, news: [] };
    this.#markBusy(true);
    try {
      const value = await engine.call(this.#method, args, {
        signal,
        lane: `job ${this.#method}`,
        onProgress: (progress) => this.#update({ progress }),
        onNews: onNews ?? ((news: News) => this.#update({ news: [...this.latest.peek().news, news] })),
      });
      if (signal.aborted) return;
      this.#end({ value, seconds: (performance.now() - began) / 1000 });
      return value;
    } catch (error) {
      if (!signal.aborted) this.#end({ error: error as Answer<never>['error'] });
    }
  }

  cancel() {
    if (!this.latest.peek().pending) return;
    this.#controller?.abort();
    this.#end({});
  }

  #update(change: Partial<Run<Result<M>, Inputs, News>>) {
    this.latest.value = { ...this.latest.peek(), ...change };
  }

  #end(outcome: Partial<Run<Result<M>, Inputs, News>>) {
    this.#update({ ...outcome, pending: false });
    this.#markBusy(false);
  }

  #markBusy(busy: boolean) {
    const next = new Map(views.peek());
    if (busy) next.set(this, this.#view);
    else next.delete(this);
    views.value = next;
  }
}
