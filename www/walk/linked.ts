// The walk that the link names, and the ways in which a reader changes its word.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { arrivals, checkpoint } from '../link/store';
import { useFoundWord } from '../puzzle/answer';
import { followCorner, linkedOptions, spaceOptions } from '../puzzle/space';
import { useLinkedPlayer } from '../ui/player';
import { useStable } from '../ui/steady';
import { type Edits, type Place, useEdits } from './edits';
import { noteGiven, params, word } from './params';
import { useWalk, type Walk } from './walk';

export interface LinkedWalk extends Walk, Edits {
  /** Shows another word from its start. Back undoes it. */
  load(text: string): void;
  /** Takes the editor's text. */
  type(text: string): void;
}

export function useLinkedWalk(sketch = false): LinkedWalk {
  const spec = () => ({ word: word.value, options: linkedOptions(), sketch });
  const walk = useWalk(spec());
  const { player, scene } = walk;
  useLinkedPlayer(player, params.at, params.speed, useStable([word.value, spaceOptions()]));

  useFoundWord();
  useLayoutEffect(() => void (params.start.value || followCorner()), [arrivals.value]);

  // While the reader adds letters one by one, the pictures follow the end of the word.
  const typed = useRef<string>(undefined);
  const followed = useRef<string>(undefined);
  useLayoutEffect(() => {
    typed.current = undefined;
  }, [arrivals.value]);
  useLayoutEffect(() => {
    followed.current = scene?.spec.word;
    if (scene && scene.spec.word === typed.current) player.seek(scene.summary.report.moves);
  }, [scene]);
  // A move is made on the board on show, which for a word just added to is about to be its last.
  const place: Place = {
    at: (text) => (text === typed.current && text !== followed.current ? undefined : player.move.peek()),
    step: () => player.step(1),
  };

  const load = (text: string) => {
    checkpoint();
    typed.current = undefined;
    word.set(text);
    player.seek(0);
    followCorner();
  };
  const edit = (text: string) => {
    // A run of added moves is one entry in the history.
    if (typed.current !== word.value) checkpoint();
    typed.current = text;
    word.set(text);
  };
  return {
    ...walk,
    ...useEdits(spec, edit, sketch ? undefined : place),
    load,
    type(text) {
      noteGiven(text);
      if (Math.abs(text.length - word.value.length) !== 1) return load(text);
      edit(text);
      followCorner();
    },
  };
}
