// A solution, move by move.
import type { Mover, Position, Solved, Stage } from '../engine/pkg/hamlift';

const OPPOSITE: Record<string, string> = { L: 'R', R: 'L', U: 'D', D: 'U' };

/** A solution in the blank's letters, put in the mover's. */
export const lettered = (solution: Solved, mover: Mover): Solved =>
  mover === 'blank'
    ? solution
    : { ...solution, moves: solution.moves.replace(/[LRUD]/g, (letter) => OPPOSITE[letter]) };

export interface Move {
  /** Where it stands in the solution's text. */
  start: number;
  end: number;
  /** The single steps made before it. */
  before: number;
}

/** The moves of a solution, each a letter with perhaps a count. */
export function movesOf(solution?: Solved): Move[] {
  let steps = 0;
  return [...(solution?.moves.matchAll(/[A-Z](\d*)/g) ?? [])].map(({ 0: text, 1: count, index }) => {
    const before = steps;
    steps += Number(count || 1);
    return { start: index, end: index + text.length, before };
  });
}

/** The position just before one of a solution's moves, or else at its end. */
export function after(
  { board, tiles: first }: Position,
  solution: Solved | undefined,
  next?: Move,
): Position {
  const tiles = [...first];
  let blank = tiles.indexOf(0);
  for (const cell of solution?.path.slice(0, next?.before) ?? []) {
    [tiles[blank], tiles[cell]] = [tiles[cell], 0];
    blank = cell;
  }
  return { board, tiles };
}

/** The move at which to show a stage. A multi-tile move may begin in the stage before, and cover all of it. */
export function moveOfStage({ start, end }: Stage, moves: Move[]) {
  const own = moves.findIndex(({ before }) => before >= start && before < end);
  return own >= 0 ? own : moves.findLastIndex(({ before }) => before <= start);
}
