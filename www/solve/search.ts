// A running search, and its best solution so far.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { EngineError } from '../engine/client';
import { useStable } from '../engine/hooks';
import type { Position, Progress, PuzzleOptions, Solved } from '../engine/pkg/hamlift';
import { searcher } from './engines';

export interface Search {
  best?: Solved;
  progress?: Progress;
  error?: EngineError;
  running: boolean;
  cancel(): void;
  restart(): void;
}

type State = Pick<Search, 'best' | 'progress' | 'error'> & { ended?: boolean; of?: unknown };

/** Solves whenever the task changes. A cancelled or failed search keeps what it had found. */
export function useSearch(task: [position: string, options: PuzzleOptions] | null): Search {
  const asked = useStable(task);
  const [state, setState] = useState<State>({});
  const [attempt, setAttempt] = useState(0);
  const controller = useRef<AbortController>(undefined);
  const update = (change: State) =>
    setState((before) => ({ ...(before.of === asked && before), ...change, of: asked }));

  useEffect(() => {
    if (!asked) return;
    controller.current = new AbortController();
    const { signal } = controller.current;
    const onProgress = (news: Progress | { best: Solved }) =>
      update('best' in news ? news : { progress: news });
    update({ ended: false, error: undefined, progress: undefined });
    searcher.call('solve', asked, { signal, onProgress }).then(
      (best) => signal.aborted || update({ best, ended: true }),
      (error) => signal.aborted || update({ error, ended: true }),
    );
    return () => controller.current?.abort();
  }, [asked, attempt]);

  const { best, progress, error, ended } = state.of === asked ? state : ({} as State);
  return {
    best,
    progress,
    error,
    running: asked !== null && !ended,
    cancel() {
      controller.current?.abort();
      update({ ended: true });
    },
    restart: () => setAttempt(attempt + 1),
  };
}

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
