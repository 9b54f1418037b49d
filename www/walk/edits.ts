// Changes to a word that the engine works out, such as adding a move.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { engine, type SceneSpec } from '../engine';
import { toast } from '../ui/notices';

export interface Edits {
  /** Replaces the word with what `change` makes of it, unless that is undefined. */
  revise(change: (before: SceneSpec) => Promise<string | undefined>): void;
  /** Adds a move to the word: a letter, or an arrow's direction. */
  move(letter: string): void;
}

/** Each change builds on the one before, however fast they come. `spec` gives the word as it is now. */
export function useEdits(spec: () => SceneSpec, set: (text: string) => void): Edits {
  const state = useRef({ queue: Promise.resolve(), shown: true }).current;
  // Once the view is left, the link belongs to another.
  useLayoutEffect(
    () => () => {
      state.shown = false;
    },
    [],
  );
  const revise: Edits['revise'] = (change) => {
    state.queue = state.queue.then(async () => {
      if (!state.shown) return;
      const before = spec();
      // If the engine fails, the verdict or a notice says why.
      const text = await change(before).catch(() => undefined);
      if (text !== undefined && state.shown && spec().word === before.word) set(text);
    });
  };
  const move = (letter: string) =>
    revise(async (before) => {
      const text = await engine.call('append', [before, letter]);
      if (text === undefined) toast('That move cannot be made at the end of the word');
      return text;
    });
  return { revise, move };
}
