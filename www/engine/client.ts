// The page's side of the engine: typed calls, with progress, cancellation and recovery.
import { signal } from '@preact/signals';
import { dismiss, notify } from '../ui/notices';
import { type Args, laneOf, type Method, type Result } from './api';
import type { Progress } from './pkg/hamlift';
import { Pool } from './pool';
import type { Failure } from './protocol';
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

export interface CallOptions<News> {
  /** Aborting rejects the call with kind `stopped`, and ends its worker if the work goes on. */
  signal?: AbortSignal;
  /** In place of the method's own, for work that nothing else should wait behind. */
  lane?: string;
  onProgress?(progress: Progress): void;
  /** Hears what the call passes to `report`. */
  onNews?(news: News): void;
}

export class Engine {
  /** Counts the times that the reader has asked again for what dead workers took with them. */
  readonly restarts = signal(0);
  /** Hears the tables that the solver wants kept. */
  onTable?: (name: string, table: Blob) => void;

  readonly #pool = new Pool({
    onTable: (name, table) => this.onTable?.(name, table),
    onDeath: (message) =>
      notify(`${message}. Your work is kept, and the engine starts again with your next step.`, {
        id: 'engine',
        actions: { 'Start it now': () => this.restart() },
      }),
  });

  restart() {
    dismiss('engine');
    this.restarts.value++;
  }

  /** Frees the memory that a lane's calls have taken. */
  release(lane: string) {
    this.#pool.release(lane);
  }

  call<M extends Method, News = never>(method: M, args: Args<M>, options: CallOptions<News> = {}) {
    const { signal, lane = laneOf(method, args) } = options;
    return new Promise<Result<M>>((resolve, reject) => {
      const call: Call = {
        method,
        args,
        lane,
        onProgress: (progress) => signal?.aborted || options.onProgress?.(progress),
        onNews: (news) => signal?.aborted || options.onNews?.(news as News),
        resolve: (value) => resolve(value as Result<M>),
        reject: (failure) => reject(new EngineError(failure)),
      };
      const stop = () => call.reject({ kind: 'stopped', message: 'cancelled' });
      if (signal?.aborted) return stop();
      signal?.addEventListener('abort', () => {
        stop();
        this.#pool.abandon(call);
      });
      this.#pool.submit(call);
    });
  }
}
