// The Solve view's calls to the engine.

import type { Position, Progress, PuzzleOptions } from '../engine/pkg/hamlift';
import init, * as engine from '../engine/pkg/hamlift';
import { progress, report, serve } from '../engine/serve';
import { boardName } from '../engine/text';
import { positionText } from './position';
import { storedTables } from './shelf';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

let tables = new Map<string, Blob>();
let solver: engine.Solver | undefined;

const store: engine.TableStore = {
  load(name) {
    const table = tables.get(name);
    return table && new Uint8Array(new FileReaderSync().readAsArrayBuffer(table));
  },
  // A transaction of this thread would wait for the search to end, which a cancelled one never does.
  save: (name, bytes) => report({ name, table: new Blob([bytes as BufferSource]) }),
};

async function readySolver() {
  tables = await storedTables();
  solver ??= new engine.Solver(store);
  return solver;
}

const api = {
  solvability: engine.solvability,
  scramble: engine.scramble,
  goal: engine.goalPosition,
  slide: engine.slide,
  push: engine.push,

  /** A text with a shape of its own changes the size of the board, but not its kind. */
  read(text: string, board: string): Position {
    try {
      return engine.readPosition(text, { board });
    } catch {
      const { rows, cols } = engine.readPosition(text).board;
      return engine.readPosition(text, { board: board.replace(/:.*/, `:${rows}x${cols}`) });
    }
  },

  /** The positions that the 2×2 board passes as the blank goes round, until the first comes back. */
  round(text: string): Position[] {
    const positions = [engine.readPosition(text)];
    for (let i = 0; ; i++) {
      const { board } = positions[i];
      const next = engine.slide(positionText(positions[i]), 'ULDR'[i % 4], { board: boardName(board) });
      if (!next || positionText(next) === text) return positions;
      positions.push(next);
    }
  },

  distances: (options: PuzzleOptions) => engine.distances(options, progress),

  solve: async (position: string, options: PuzzleOptions) =>
    (await readySolver()).solve(position, options, progress, (best) => report({ best })),

  /** Stops after about `budget` nodes. */
  effort: async (position: string, options: PuzzleOptions, budget: number) =>
    (await readySolver()).effort(position, options, (now: Progress) => {
      progress(now);
      return now.stage !== 'searching' || now.done < budget;
    }),
};

export type Api = typeof api;

serve(api, init());
