// The calls behind Solve.

import { positionText } from '../../solve/position';
import { storedTables } from '../../solve/shelf';
import type { Board, Position, Progress, PuzzleOptions } from '../pkg/hamlift';
import * as engine from '../pkg/hamlift';
import { progress, report, sendTable } from '../serve';
import { boardName, parseBoard } from '../text';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

let tables = new Map<string, Blob>();
let solver: engine.Solver | undefined;

const store: engine.TableStore = {
  load(name) {
    const table = tables.get(name);
    return table && new Uint8Array(new FileReaderSync().readAsArrayBuffer(table));
  },
  // A transaction of this thread would wait for the search to end, which a cancelled one never does.
  save: (name, bytes) => sendTable(name, new Blob([bytes as BufferSource])),
};

async function readySolver() {
  tables = await storedTables();
  solver ??= new engine.Solver(store);
  return solver;
}

const size = ({ rows, cols }: Board) => `${rows} × ${cols}`;

/** The board that a text is a position of, if it is one by itself. */
function shapeOf(text = '') {
  try {
    return engine.readPosition(text).board;
  } catch {
    return undefined;
  }
}

/** A text that is sound, but of another shape than `board`, fails with the kind `misfit`. */
function asMisfit(error: unknown, name: string, text: string | undefined, other: string, board: string) {
  const [own, wanted] = [shapeOf(text), parseBoard(board)];
  if (!own || !wanted || size(own) === size(wanted)) return error;
  const message = `the ${name} is ${size(own)}, and the ${other} is ${size(wanted)}`;
  return Object.assign(error as Error, { kind: 'misfit', message, location: undefined });
}

export const solveCalls = {
  solvability: engine.solvability,
  scramble: engine.scramble,
  slide: engine.slide,
  push: engine.push,

  /** A text with a shape of its own changes the size of the board, but not its kind, unless it is `sized`. */
  read(text: string, board: string, sized = false): Position {
    try {
      return engine.readPosition(text, { board });
    } catch (error) {
      if (sized) throw asMisfit(error, 'position', text, 'board', board);
      const { rows, cols } = engine.readPosition(text).board;
      return engine.readPosition(text, { board: board.replace(/:.*/, `:${rows}x${cols}`) });
    }
  },

  goal(options: { board: string; goal?: string }): Position {
    try {
      return engine.goalPosition(options);
    } catch (error) {
      throw asMisfit(error, 'goal', options.goal, 'position', options.board);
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

  distances(options: PuzzleOptions) {
    const distances = engine.distances(options, progress);
    const board = { board: distances.space };
    return { ...distances, farthest: distances.farthest.map((text) => engine.readPosition(text, board)) };
  },

  async solve(position: string, options: PuzzleOptions) {
    const answer = (await readySolver()).solve(position, options, progress, report);
    return 'path' in answer ? answer : undefined;
  },

  prepare: async (options: PuzzleOptions) => (await readySolver()).prepare(options, progress),

  /** Stops after about `budget` nodes. */
  effort: async (position: string, options: PuzzleOptions, budget: number) =>
    (await readySolver()).effort(position, options, (now: Progress) => {
      progress(now);
      return now.stage !== 'searching' || now.done < budget;
    }),
};
