// The engine's values as the text that it reads.
import type { Answer, Board } from './pkg/hamlift';

export const boardName = ({ kind, rows, cols }: Board) => `${kind}:${rows}x${cols}`;

export function parseBoard(name: string): Board | undefined {
  const [, kind, rows, cols] = /^(flat|cylinder|torus):([1-9]|1[0-6])x([1-9]|1[0-6])$/.exec(name) ?? [];
  return kind && +rows * +cols > 1 ? { kind: kind as Board['kind'], rows: +rows, cols: +cols } : undefined;
}

/** What a search or a splice found, as one word. */
export const wholeWord = ({ word, repeat = 1 }: Answer) =>
  word && repeat > 1 ? `(${word})^${repeat}` : word;
