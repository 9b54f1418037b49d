// What keeps the page from blinking between one answer and the next.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Question } from '../engine';
import type { Method } from '../engine/api';
import { same } from '../engine/same';

/** How long the answer before may stand in for the next, in ms: too short a time to read it in. */
const BLINK = 120;

/** Whether `pending` has held for longer than a blink. */
export function useOverdue(pending: boolean) {
  const [overdue, setOverdue] = useState(false);
  useLayoutEffect(() => {
    if (!pending) return setOverdue(false);
    const timer = setTimeout(setOverdue, BLINK, true);
    return () => clearTimeout(timer);
  }, [pending]);
  return pending && overdue;
}

/** The latest `value` that was not `pending`. Pictures may go on showing it; sentences may not. */
export function useLast<T>(value: T, pending: boolean) {
  const last = useRef(value);
  if (!pending) last.current = value;
  return last.current;
}

/** A question's answer, or for a blink the answer before it. */
export function useSteady<M extends Method>({ value, error, pending }: Question<M>) {
  const last = useLast({ value, error }, pending);
  return { ...(useOverdue(pending) ? { value, error } : last), pending };
}

/** `value`, but the same object for as long as its contents stay equal. */
export function useStable<T>(value: T): T {
  const kept = useRef(value);
  if (!same(kept.current, value)) kept.current = value;
  return kept.current;
}
