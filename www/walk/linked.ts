// The walk that the link names, and the ways in which a reader changes its word.
import { useEffect, useRef } from 'preact/hooks';
import { engine } from '../engine';
import { checkpoint } from '../link/store';
import { toast } from '../ui/notices';
import { useLinkedPlayer } from '../ui/player';
import { linkedOptions, params, word } from './params';
import { useWalk, type Walk } from './walk';

export interface LinkedWalk extends Walk {
  /** Shows another word from its start. Back undoes it. */
  load(text: string): void;
  /** Shows a word that differs a little from this one, at its end. */
  edit(text: string): void;
  /** Takes the editor's text. */
  type(text: string): void;
  /** Adds a move to the word: a letter, or an arrow's direction. */
  move(letter: string): void;
}

export function useLinkedWalk(sketch = false): LinkedWalk {
  const spec = () => ({ word: word.value, options: linkedOptions(), sketch });
  const walk = useWalk(spec());
  const { player, scene } = walk;
  useLinkedPlayer(player, params.at, params.speed);
  const state = useRef({ typed: undefined as string | undefined, moves: Promise.resolve() }).current;

  // While the reader adds letters one by one, the pictures follow the end of the word.
  useEffect(() => {
    if (!scene || scene.spec.word !== state.typed) return;
    player.length.value = scene.summary.length;
    player.seek(scene.summary.report.moves);
  }, [scene]);

  const load = (text: string) => {
    checkpoint();
    state.typed = undefined;
    word.set(text);
    player.seek(0);
  };
  const edit = (text: string) => {
    // A run of small edits is one entry in the history.
    if (state.typed !== word.value) checkpoint();
    state.typed = text;
    word.set(text);
  };
  const append = async (letter: string) => {
    const before = spec();
    const text = await engine.call('append', [before, letter]).catch(() => undefined);
    if (text === undefined) toast('That move cannot be made at the end of the word');
    else if (word.value === before.word) edit(text);
  };
  return {
    ...walk,
    load,
    edit,
    type: (text) => (Math.abs(text.length - word.value.length) === 1 ? edit(text) : load(text)),
    // Each move builds on the one before, however fast the keys come.
    move: (letter) => {
      state.moves = state.moves.then(() => append(letter));
    },
  };
}
