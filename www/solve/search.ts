// The search for the position on show, as the view sees it.

import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type EngineError, restarts } from '../engine';
import type { Progress, Solved } from '../engine/pkg/hamlift';
import { useStable } from '../ui/steady';
import { lettered } from './moves';
import * as params from './params';
import { findingsOf, questionOf, resume, search, stop, type Task } from './searches';

export interface Search {
  task?: Task;
  best?: Solved;
  /** The solution to play: `best`, unless the reader is part of the way through a longer one. */
  shown?: Solved;
  progress?: Progress;
  error?: EngineError;
  running: boolean;
  cancel(): void;
  restart(): void;
}

/** Solves whenever the task changes. Without one it shows nothing, and leaves any search running. */
export function useSearch(asked: Task | undefined): Search {
  const task = useStable(asked);
  useLayoutEffect(() => task && resume(task), [task, restarts.value]);
  const { best, held, ended } = task
    ? findingsOf(task)
    : { best: undefined, held: undefined, ended: undefined };
  const { progress, error } = (task && questionOf(task)) ?? {};
  const played = held && held.length !== best?.length ? held : best;
  const letters = params.letters.value;
  return {
    task,
    best,
    shown: useMemo(() => played && lettered(played, letters), [played, letters]),
    progress,
    error,
    running: !!task && !ended && !error,
    cancel: () => task && stop(task),
    restart: () => task && search(task),
  };
}
