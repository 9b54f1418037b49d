// The start, as the look in each cell.

import { range } from '../ui/format';
import type { GridShape } from './names';

/** The looks of a position or an arrangement that is written in plain numbers. */
export const looksIn = (text: string) =>
  /^\d+([\s,/]+\d+)+$/.test(text.trim()) ? text.match(/\d+/g)?.map(Number) : undefined;

/** A board's looks as a position, with its rows parted if it has any. */
export const positionOf = (looks: readonly number[], grid?: GridShape) =>
  grid
    ? range(grid.rows)
        .map((row) => looks.slice(row * grid.cols, (row + 1) * grid.cols).join(' '))
        .join('/')
    : looks.join(' ');

/** The least look from 1 that no piece has. */
export const unusedLook = (looks: readonly number[]) =>
  range(looks.length + 2).findIndex((look) => look > 0 && !looks.includes(look));
