// What a link to the Solve view holds.

import { batch } from '@preact/signals';
import { ask } from '../engine';
import type { Board, Method, Metric, Position } from '../engine/pkg/hamlift';
import { boardName, parseBoard } from '../engine/text';
import { checkpoint, choiceParam, flagParam, link, numberParam, param, textParam } from '../link/store';
import { topicOf } from '../link/topic';
import { positionText } from './position';

export const FIRST_POSITION = '5 2 8 3/10 0 15 7/13 14 1 12/9 6 11 4';

export const position = textParam('position', FIRST_POSITION);
export const goal = textParam('goal');
export const board = param<Board>('board', { kind: 'flat', rows: 4, cols: 4 }, parseBoard, boardName);
/** The reader chose the size after giving the position, so the position's own shape does not overrule it. */
export const sized = flagParam('sized');
export const click = choiceParam('click', ['slide', 'swap']);
export const snake = flagParam('snake');
export const logScale = flagParam('log');
export const randomMoves = param('random-moves', '20', (text) => (/^\d{0,6}$/.test(text) ? text : undefined));
export const method = choiceParam('method', ['optimal', 'rows']);
export const metric = choiceParam('metric', ['stm', 'mtm']);
export const letters = choiceParam('letters', ['blank', 'tile']);
export const at = numberParam('at', 0);
/** The board of the distance chart, when the reader has chosen one. */
export const census = param<Board | null>(
  'census',
  null,
  (name) => [parseBoard(name)].find((chosen) => chosen && chosen.rows * chosen.cols <= 10),
  (chosen) => (chosen ? boardName(chosen) : ''),
);

/** What the chart counts, when the reader has chosen that apart from the solution's metric. */
export const censusMetric = param<Metric | null>(
  'census-metric',
  null,
  (name) => (name === 'stm' || name === 'mtm' ? name : undefined),
  (chosen) => chosen ?? '',
);

interface Extras {
  goal?: string;
  method?: Method;
}

/** Puts a position on the board, from the start of its solution, as a step that can be undone. */
export function show(next: Position, extras: Extras = {}) {
  // The engine may answer after the reader has left.
  if (topicOf(link.peek()) !== 'solve') return;
  checkpoint();
  batch(() => {
    board.set(next.board);
    sized.set(false);
    position.set(positionText(next));
    goal.set(extras.goal ?? goal.value);
    method.set(extras.method ?? method.value);
    at.set(0);
  });
}

/** The position's text, as the engine reads it. */
export const reading = () => ask('read', [position.value, boardName(board.value), sized.value]);
