// What the search says of the puzzle on show, where the reader has left the word to it.
import { batch } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { ask } from '../engine';
import type { Answer } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { continueEdit } from '../link/store';
import { saveCertificate } from '../save/certificate';
import { Button, classes } from '../ui/controls';
import { roughly, sentence } from '../ui/format';
import { Icon } from '../ui/icons';
import { followsPuzzle, params, word } from '../walk/params';
import { spaceOptions } from './space';

export const awaitsWord = () => followsPuzzle() && !word.value;

/** The search for a cycle. It is made only while a word is awaited, or the puzzle is being edited. */
export const cycleSearch = () => ask('cycle', awaitsWord() || params.edit.value ? [spaceOptions()] : null);

/** The parts of the board that rule out a cycle, while there is no word to show in their place. */
export function shownBlame() {
  const blame = awaitsWord() ? cycleSearch().value?.blame : undefined;
  return blame?.names.length ? blame : undefined;
}

/** Puts an awaited word in the link, as part of the action that asked for it. */
export function useFoundWord() {
  const answer = awaitsWord() ? cycleSearch().value : undefined;
  const found = answer && wholeWord(answer);
  useLayoutEffect(() => {
    if (!found) return;
    continueEdit();
    batch(() => {
      word.set(found);
      params.found.set('1');
    });
  }, [found]);
}

export function headlineOf({ status, states }: Answer) {
  const all = `the ${roughly(states, 30)} states`;
  if (status === 'found') return `There is a Hamiltonian cycle through ${all}.`;
  return status === 'none'
    ? `There is no Hamiltonian cycle through ${all}.`
    : `No cycle through ${all} was found, though there may be one.`;
}

/** In place of the verdict, when the search has no word to give. */
export function NoWord({ answer }: { answer: Answer }) {
  const isNone = answer.status === 'none';
  return (
    <div
      id="verdict"
      class={classes('verdict', isNone && 'bad')}
      role="status"
      aria-busy="false"
      data-verdict={answer.status}
    >
      <Icon name={isNone ? 'close' : 'info'} />
      <p class="prose">{headlineOf(answer)}</p>
      <p class="reason">
        {sentence(answer.reason ?? '')}{' '}
        {isNone && (
          <Button icon="save" quiet onClick={() => saveCertificate(answer, spaceOptions())}>
            Certificate
          </Button>
        )}
      </p>
    </div>
  );
}
