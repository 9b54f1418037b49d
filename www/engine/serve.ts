// The worker's side of the engine.

import type { Progress } from './pkg/hamlift';
import type { Failure, Reply, Request } from './protocol';
import { Texts } from './texts';

const send = (reply: Reply) => postMessage(reply);
let lastProgress = 0;

/** Sends a partial result to the running call's `onNews`. */
export const report = (value: unknown) => send({ type: 'news', value });

/** Hands the page a table to keep, whatever becomes of the running call. */
export const sendTable = (name: string, table: Blob) => send({ type: 'table', name, table });

/** The callback for the engine's long functions. The page hears it at most 20 times a second. */
export function progress(value: Progress) {
  if (performance.now() - lastProgress < 50) return;
  lastProgress = performance.now();
  send({ type: 'progress', value });
}

/** The same for a search that may build a tower. The page must hear every level. */
export function progressWithLevels(value: Progress) {
  if (value.level) report(value.level);
  progress(value);
}

/** The engine names an option's flag in brackets, for the command's sake. */
const withoutFlags = (message: string) => message.replace(/ \(--[^)]*\)/g, '');

function describe(error: unknown): Failure {
  const { name, kind, message, location } = error as Failure & Error;
  // Anything but the engine's own error may have left its memory in any state.
  return name === 'HamliftError'
    ? { kind, message: withoutFlags(message), location }
    : { kind: 'crash', message: String(error) };
}

/** Answers calls to the methods of `loading`, once it has them. */
export function serve(loading: Promise<object>) {
  // A worker that is killed sends no event, but its lock is released.
  const lock = `hamlift worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => send({ type: 'alive', lock }))).catch(() => {});

  const loaded = loading.catch(() => send({ type: 'unloaded' }));
  const texts = new Texts();
  self.onmessage = async ({ data: { method, args } }: MessageEvent<Request>) => {
    const calls = (await loaded) as Record<string, (...args: unknown[]) => unknown> | undefined;
    if (!calls) return;
    try {
      send({ type: 'result', value: await calls[method](...args.map(texts.unpack)) });
    } catch (error) {
      send({ type: 'failure', failure: describe(error) });
    }
  };
}
