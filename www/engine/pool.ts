// The workers, and which of them takes which call.
import { SCENE } from './api';
import { type Call, Thread, type ThreadEvents } from './thread';

/** The workers with the whole engine that are kept. There are more only while more lanes are busy. */
const SIZE = 4;

/** How long abandoned work may go on, in ms. A new worker costs about as much, and has empty caches. */
const GRACE = 400;

export class Pool {
  /** The one that was given a call longest ago comes first. */
  readonly #threads = new Set<Thread>();
  readonly #waiting = new Set<Call>();
  readonly #onDeath: ThreadEvents['onDeath'];
  /** Hears the tables that the solver wants kept. */
  onTable?: ThreadEvents['onTable'];

  constructor(onDeath: ThreadEvents['onDeath']) {
    this.#onDeath = onDeath;
  }

  submit(call: Call) {
    this.#waiting.add(call);
    this.#dispatch();
  }

  /** A running call cannot be interrupted, so its worker is ended unless it finishes soon. */
  abandon(call: Call) {
    if (this.#waiting.delete(call)) return;
    setTimeout(() => {
      const thread = [...this.#threads].find(({ running }) => running === call);
      if (thread) this.#retire(thread);
      this.#dispatch();
    }, GRACE);
  }

  /** Ends a lane's worker if it is idle. Nothing else gives its memory back. */
  release(lane: string) {
    for (const spare of this.#spares()) if (spare.lane === lane) this.#retire(spare);
  }

  #dispatch() {
    for (const call of this.#waiting) {
      const own = [...this.#threads].find(({ lane }) => lane === call.lane);
      if (own?.running) continue;
      const thread = own ?? this.#borrow(call.lane) ?? this.#spawn(call.lane);
      this.#waiting.delete(call);
      this.#threads.delete(thread);
      this.#threads.add(thread);
      thread.run(call);
    }
    for (const spare of this.#spares()) if (this.#whole().length > SIZE) this.#retire(spare);
  }

  /** The workers with the whole engine. */
  #whole() {
    return [...this.#threads].filter(({ lane }) => lane !== SCENE);
  }

  #spares() {
    return this.#whole().filter(({ running }) => !running);
  }

  /** Another lane's idle worker, once the pool is full. */
  #borrow(lane: string): Thread | undefined {
    return lane !== SCENE && this.#whole().length >= SIZE ? this.#spares()[0] : undefined;
  }

  #spawn(lane: string) {
    const thread: Thread = new Thread(lane === SCENE ? 'first' : 'whole', {
      onTable: (name, table) => this.onTable?.(name, table),
      onIdle: () => this.#dispatch(),
      onDeath: (message) => {
        this.#threads.delete(thread);
        this.#onDeath(message);
        this.#dispatch();
      },
    });
    return thread;
  }

  #retire(thread: Thread) {
    thread.end();
    this.#threads.delete(thread);
  }
}
