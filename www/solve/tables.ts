// The solver's large tables: kept from one visit to the next, and built ahead of need on an idle page.

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { ask, pool, type Question } from '../engine';
import type { PuzzleOptions } from '../engine/pkg/hamlift';
import { link } from '../link/store';
import { forgetTables, storedTables, storeTable } from './shelf';

/** In megabytes. On a small device the tables stop one size short. */
export const memoryLimit = ((navigator as { deviceMemory?: number }).deviceMemory ?? 8) < 4 ? 128 : undefined;

/** The bytes of pattern databases that this browser keeps. */
export const storedBytes = signal(0);

/** The building that nobody has asked for, while it goes on. */
export const preparing = signal<Question<'prepare'>>();

/** How long the reader must have done nothing, in ms. */
const IDLE = 4000;

/** The puzzles whose tables have been built, or checked, on this visit. */
const prepared = new Set<string>();
let unwanted = false;

async function measureShelf() {
  storedBytes.value = [...(await storedTables()).values()].reduce((sum, table) => sum + table.size, 0);
}

/** For the rest of the visit, tables are then built only when a search needs them. */
export function stopPreparing() {
  unwanted = true;
  preparing.peek()?.cancel();
}

export function clearShelf() {
  stopPreparing();
  return forgetTables().then(measureShelf);
}

async function prepare(options: PuzzleOptions) {
  const puzzle = JSON.stringify(options);
  if (unwanted || prepared.has(puzzle)) return;
  prepared.add(puzzle);
  preparing.value = ask('prepare', [options]);
  // If this fails, the search that needs the tables builds them, and says why it cannot.
  await preparing.value.result().catch(() => {});
  pool.release('prepare');
  preparing.value = undefined;
}

/** Builds a puzzle's largest tables once the page has been left alone. Null while it is at other work. */
export function usePreparedTables(options: PuzzleOptions | null) {
  const wanted = options && !preparing.value;
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(prepare, IDLE, options);
    return () => clearTimeout(timer);
  }, [wanted, link.value]);
}

pool.onTable = (name, table) => storeTable(name, table).then(measureShelf);
measureShelf();
