// One worker, as the page sees it: it runs a call at a time, and says when it has died.

import type { Progress } from './pkg/hamlift';
import type { Failure, Reply, Request } from './protocol';
import { Texts } from './texts';

export interface Call extends Request {
  lane: string;
  onProgress(progress: Progress): void;
  onNews(news: unknown): void;
  resolve(value: unknown): void;
  reject(failure: Failure): void;
}

export interface ThreadEvents {
  onIdle(): void;
  /** `message` says how. The running call has been rejected with it. */
  onDeath(message: string): void;
  onTable(name: string, table: Blob): void;
}

const UNLOADED = 'The engine could not be downloaded; check the connection';
const stopped = (why: string) => `The engine stopped (${why})`;

export class Thread {
  /** The lane that it served last, whose caches it holds. */
  lane?: string;
  running?: Call;
  readonly #worker: Worker;
  readonly #events: ThreadEvents;
  readonly #texts = new Texts();
  #ended = false;

  constructor(build: 'first' | 'whole', events: ThreadEvents) {
    this.#events = events;
    this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: build });
    // A script that was never fetched has no message.
    this.#worker.onerror = ({ message }) => this.#die(message ? stopped(message) : UNLOADED);
    this.#worker.onmessageerror = () => this.#die(stopped('its answer did not fit in memory'));
    this.#worker.onmessage = ({ data }) => this.#ended || this.#hear(data);
  }

  run(call: Call) {
    this.running = call;
    this.lane = call.lane;
    this.#worker.postMessage({ method: call.method, args: call.args.map(this.#texts.pack) });
  }

  end() {
    this.#ended = true;
    this.running = undefined;
    this.#worker.terminate();
  }

  #hear(reply: Reply) {
    switch (reply.type) {
      case 'alive':
        return navigator.locks.request(reply.lock, () =>
          this.#die(stopped('the browser ended it, perhaps for want of memory')),
        );
      case 'unloaded':
        return this.#die(UNLOADED);
      case 'table':
        return this.#events.onTable(reply.name, reply.table);
      case 'progress':
        return this.running?.onProgress(reply.value);
      case 'news':
        return this.running?.onNews(reply.value);
      case 'result':
        this.running?.resolve(reply.value);
        break;
      case 'failure':
        if (reply.failure.kind === 'crash') return this.#die(stopped(reply.failure.message));
        this.running?.reject(reply.failure);
    }
    this.running = undefined;
    this.#events.onIdle();
  }

  #die(message: string) {
    if (this.#ended) return;
    this.running?.reject({ kind: 'crash', message });
    this.end();
    this.#events.onDeath(message);
  }
}
