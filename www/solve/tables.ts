// The solver's tables, as the page looks after them.
import { signal } from '@preact/signals';
import { engine } from '../engine';
import { forgetTables, storedTables, storeTable } from './shelf';

/** The bytes of pattern databases that this browser keeps. */
export const storedBytes = signal(0);

async function measureShelf() {
  storedBytes.value = [...(await storedTables()).values()].reduce((sum, table) => sum + table.size, 0);
}

export const clearShelf = () => forgetTables().then(measureShelf);

engine.onTable = (name, table) => storeTable(name, table).then(measureShelf);

/** In megabytes. On a small device the tables stop one size short. */
export const memoryLimit = ((navigator as { deviceMemory?: number }).deviceMemory ?? 8) < 4 ? 128 : undefined;

measureShelf();
