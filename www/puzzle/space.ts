// The puzzle that the link names, and the ways from one puzzle to another.

import { ask } from '../engine';
import type { Options } from '../engine/pkg/hamlift';
import type { Params } from '../link/codec';
import { continueEdit, link, navigate } from '../link/store';
import { topicOf } from '../link/topic';
import { followsPuzzle, PAPER_BOARD, params, showsExample, word } from '../walk/params';
import { isFlat } from './names';

const isOnFlatBoard = () => !params.group.value && !params.boardGraph.value && isFlat(params.board.value);

/** The space that the link names, as the engine takes it. */
export function spaceOptions(): Options {
  const { group, directed, leftToRight, board, boardGraph, letters } = params;
  // A link from before `start` means the blank first, until `followCorner` has read its word.
  const start = params.start.value || (isOnFlatBoard() ? 'blank-first' : undefined);
  if (group.value)
    return { group: group.value, directed: directed.value, leftToRight: leftToRight.value, start };
  return boardGraph.value
    ? { boardGraph: boardGraph.value, start }
    : { board: board.value, letters: letters.value, start };
}

export const linkedOptions = (): Options => ({
  ...spaceOptions(),
  subgroup: params.subgroup.value || undefined,
});

/** On a flat board a word can begin from only one of the two corners. This puts the blank in that one. */
export async function followCorner() {
  const inputs = () => [word.value, params.board.value, params.letters.value, params.start.value] as const;
  const [text, board, letters, start] = inputs();
  if (!isOnFlatBoard() || !['', 'blank-first', 'blank-last'].includes(start)) return;
  // If the engine fails, the verdict says why.
  const corner = await ask('corner', [text, { board, letters }])
    .result()
    .catch(() => undefined);
  if (topicOf(link.peek()) !== 'word' || String(inputs()) !== String([text, board, letters, start])) return;
  continueEdit();
  params.start.set(corner ?? (start || 'blank-first'));
}

/** What stays as it is from one puzzle to the next. */
const OF_THE_VIEW = ['view', 'step', 'mode', 'cover', 'chords', 'speed', 'code'];

/** Goes to a puzzle with the word that `to` gives it. Nothing is kept of the one before. */
export function openPuzzle(to: Params = {}) {
  const given = Object.entries(to).filter(([name, value]) => name !== 'board' || value !== PAPER_BOARD);
  const start = isFlat(to.board ?? '') && { start: 'blank-last' };
  navigate({ ...linked(OF_THE_VIEW), ...start, ...Object.fromEntries(given) });
}

/**
 * Goes to another puzzle with the reader's word. A word that the search found gives way to the next that it finds.
 * An example stays behind with its board, and Explore, whose steps are for finding a word, then begins with none.
 */
export function changeSpace(to: Params = {}) {
  const isPaper = !to.group && !to['board-graph'] && !to.start && (to.board ?? PAPER_BOARD) === PAPER_BOARD;
  if (showsExample() && !isPaper) return openPuzzle(link.value.view ? to : { ...to, found: '1' });
  const text = word.value || isPaper ? { word: word.value } : undefined;
  openPuzzle({ ...to, ...(followsPuzzle() ? { found: '1' } : text) });
  if (word.value) followCorner();
}

/** For the editors, in which the answer follows each edit, unless the reader has a word of their own. */
export function editSpace(to: Params) {
  const change = { ...to, edit: params.edit.value };
  if (showsExample() || !word.value) openPuzzle({ ...change, found: '1' });
  else changeSpace(change);
}

/** Those of these parameters that the link has. */
export const linked = (names: string[]): Params =>
  Object.fromEntries(Object.entries(link.value).filter(([name]) => names.includes(name)));

/** The parameters that name the puzzle on show. */
export const spaceParams = () =>
  linked(['board', 'board-graph', 'cells', 'letters', 'group', 'directed', 'left-to-right', 'start']);

/** Has the search give the word. */
export const findWord = () =>
  openPuzzle({ ...spaceParams(), ...(params.edit.value && { edit: params.edit.value }), found: '1' });
