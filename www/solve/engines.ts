// Three workers, so that neither a long search nor a long count holds up the rest of the view.
import { signal } from '@preact/signals';
import { Engine } from '../engine/client';
import { forgetTables, storedTables, storeTable } from './shelf';
import type { Api } from './solve-worker';

/** The bytes of pattern databases that this browser keeps. */
export const storedBytes = signal(0);

async function measureShelf() {
  storedBytes.value = [...(await storedTables()).values()].reduce((sum, table) => sum + table.size, 0);
}

export const clearShelf = () => forgetTables().then(measureShelf);

function spawn() {
  const worker = new Worker(new URL('./solve-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', (event) => {
    const { name, table } = event.data.value ?? {};
    if (!(table instanceof Blob)) return;
    event.stopImmediatePropagation();
    storeTable(name, table).then(measureShelf);
  });
  return worker;
}

/** For answers that take no time: reading, moving, solvability. */
export const quick = new Engine<Api>(spawn);
export const searcher = new Engine<Api>(spawn);
/** For node counts and distance charts. */
export const counter = new Engine<Api>(spawn);

/** In megabytes. On a small device the tables stop one size short. */
export const memoryLimit = ((navigator as { deviceMemory?: number }).deviceMemory ?? 8) < 4 ? 128 : undefined;

// The search waits for the position to be read, but its worker can start meanwhile.
for (const engine of [quick, searcher]) engine.call('goal', [{ board: 'flat:2x2' }]).catch(() => {});
measureShelf();
