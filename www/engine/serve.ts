// The worker's side of an `Engine`.
import type { Failure, Reply, Request } from './protocol';

const send = (reply: Reply) => postMessage(reply);
let lastReport = 0;

/** Sends a value to the running call's `onProgress`. */
export function report(value: unknown) {
  send({ type: 'progress', value } as Reply);
}

/** As `report`, at most 20 times a second: the callback for the engine's long functions. */
export function progress(value: unknown) {
  if (performance.now() - lastReport < 50) return;
  lastReport = performance.now();
  report(value);
}

function describe(error: unknown): Failure {
  const { name, kind, message, location } = error as Failure & Error;
  // Anything but the engine's own error may have left its memory in any state.
  return name === 'HamliftError' ? { kind, message, location } : { kind: 'crash', message: String(error) };
}

/** Answers calls to the methods of `api`, once `ready` (the wasm's `init()`) has settled. */
export function serve(api: object, ready: Promise<unknown>) {
  // A worker that is killed sends no event, but its lock is released.
  const lock = `hamlift worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => send({ type: 'alive', lock }))).catch(() => {});

  // A failure to start is reported by the first call.
  ready.catch(() => {});

  self.onmessage = async ({ data: { method, args } }: MessageEvent<Request>) => {
    try {
      await ready;
      const value = await (api as Record<string, (...args: unknown[]) => unknown>)[method](...args);
      send({ type: 'result', value });
    } catch (error) {
      send({ type: 'failure', failure: describe(error) });
    }
  };
}
