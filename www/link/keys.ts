// Typing and Ctrl+Z. A text box marked `data-undoes-link` shows a text of the store, which does its undoing:
// a browser forgets a box's own history whenever a script sets its value.
import { checkpoint, continueEdit, undo } from './store';

/** A pause this long, in ms, ends a run of typing. */
const PAUSE = 1000;

const isLinked = (target: EventTarget | null) =>
  target instanceof Element && target.matches('[data-undoes-link]');

/** The last input, and the text that it left. */
let last: { box: EventTarget; type: string; time: number; text: string } | undefined;
let continuesRun = false;

function onBeforeInput(event: InputEvent) {
  const { inputType: type, timeStamp: time } = event;
  if (!isLinked(event.target)) return;
  if (type.startsWith('history')) {
    event.preventDefault();
    return undo(type === 'historyUndo' ? 'undo' : 'redo');
  }
  const box = event.target as HTMLTextAreaElement;
  const oneKey = /^(insert(Text|CompositionText)|deleteContent)/.test(type);
  const follows =
    last?.box === box && last.type === type && last.text === box.value && time - last.time < PAUSE;
  continuesRun = oneKey && follows && box.selectionStart === box.selectionEnd;
}

/** For a linked box's `input` listener, before it sets the text. A run of typing is one action. */
export function noteInput(event: Event) {
  const box = event.target as HTMLTextAreaElement;
  if (continuesRun) continueEdit();
  else checkpoint();
  continuesRun = false;
  last = { box, type: (event as InputEvent).inputType, time: event.timeStamp, text: box.value };
}

function onKeyDown(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && !(key === 'y' && event.ctrlKey)) return;
  const field = (event.target as Element).matches('textarea, input[type=text], input:not([type])');
  if (field && !isLinked(event.target)) return;
  event.preventDefault();
  undo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

addEventListener('beforeinput', onBeforeInput);
addEventListener('keydown', onKeyDown);
