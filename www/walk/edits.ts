// Changes to a word that the engine works out, such as adding a move.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { ask, type SceneSpec } from '../engine';
import { toast } from '../ui/notices';

export interface Edits {
  /** Replaces the word with what `change` makes of it, unless that is undefined. */
  revise(change: (before: SceneSpec) => Promise<string | undefined>): void;
  /** Makes a move: a letter, or an arrow's direction. */
  move(letter: string): void;
}

/** The place in a word from which a move is made. */
export interface Place {
  /** How many moves of `word` come before it; undefined for them all. */
  at(word: string): bigint | undefined;
  /** The move was the word's own next one, so the word stays as it is. */
  step(): void;
}

/** Each change builds on the one before, however fast they come. `spec` gives the word as it is now. */
export function useEdits(spec: () => SceneSpec, set: (text: string) => void, place?: Place): Edits {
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
      const at = place?.at(before.word);
      const made = await ask('makeMove', [before, letter, at?.toString()]).result();
      if (!made) toast('That move cannot be made here');
      else if (made.effect === 'follows') place?.step();
      else if (made.effect === 'branches') toast('The word now ends here. Back, or Ctrl+Z, restores it');
      return made?.effect === 'follows' ? undefined : made?.text;
    });
  return { revise, move };
}
