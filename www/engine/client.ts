// The page's side of a worker: typed calls, one at a time, with progress, cancellation and recovery.
import { notify } from '../ui/notices';
import type { Progress } from './pkg/hamlift';
import type { Failure, Reply, Request } from './protocol';

export type Args<Api, M extends keyof Api> = Api[M] extends (...args: infer A) => unknown ? A : never;
export type Result<Api, M extends keyof Api> = Api[M] extends (...args: never) => infer R
  ? Awaited<R>
  : never;

export class EngineError extends Error {
  readonly kind: string;
  readonly location: Failure['location'];

  constructor({ kind, message, location }: Failure) {
    super(message);
    this.kind = kind;
    this.location = location;
  }
}

export interface CallOptions<P = Progress> {
  /** Aborting rejects the call with kind `stopped`, and ends the worker if the work goes on. */
  signal?: AbortSignal;
  onProgress?(progress: P): void;
}

interface Call extends Request, CallOptions<unknown> {
  resolve(value: unknown): void;
  reject(error: EngineError): void;
}

/** How long abandoned work may go on, in ms. A new worker costs about as much, and has empty caches. */
const GRACE = 400;

export class Engine<Api> {
  #spawn: () => Worker;
  #worker?: Worker;
  #running?: Call;
  #queue: Call[] = [];

  /** `spawn` starts a worker that calls `serve`: at the first call, and again whenever one has ended. */
  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  call<M extends keyof Api & string, P = Progress>(
    method: M,
    args: Args<Api, M>,
    options: CallOptions<P> = {},
  ) {
    return new Promise<Result<Api, M>>((resolve, reject) => {
      const call = { method, args, ...options, resolve, reject } as Call;
      const abort = () => {
        reject(new EngineError({ kind: 'stopped', message: 'cancelled' }));
        this.#queue = this.#queue.filter((other) => other !== call);
        setTimeout(() => this.#running === call && this.#restart(), GRACE);
      };
      if (options.signal?.aborted) return abort();
      options.signal?.addEventListener('abort', abort);
      this.#queue.push(call);
      this.#next();
    });
  }

  #next() {
    if (this.#running) return;
    this.#running = this.#queue.shift();
    if (!this.#running) return;
    const { method, args } = this.#running;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ method, args });
  }

  #start() {
    const worker = this.#spawn();
    const died = (why: string) => this.#worker === worker && this.#crash(why);
    worker.onerror = (event) => died(event.message || 'it could not be loaded');
    worker.onmessageerror = () => died('its answer did not fit in memory');
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.#worker !== worker) return;
      const call = this.#running;
      if (data.type === 'alive') {
        navigator.locks.request(data.lock, () => died('the browser ended it'));
      } else if (data.type === 'progress') {
        if (!call?.signal?.aborted) call?.onProgress?.(data.value);
      } else if (data.type === 'failure' && data.failure.kind === 'crash') {
        died(data.failure.message);
      } else {
        if (data.type === 'result') call?.resolve(data.value);
        else call?.reject(new EngineError(data.failure));
        this.#running = undefined;
        this.#next();
      }
    };
    return worker;
  }

  #crash(why: string) {
    const message = `The engine stopped or ran out of memory (${why})`;
    notify(`${message}. Your text is kept, and the engine starts again with your next step.`, {
      id: 'engine',
    });
    this.#running?.reject(new EngineError({ kind: 'crash', message }));
    this.#restart();
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#next();
  }
}
