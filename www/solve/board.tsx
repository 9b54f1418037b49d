// The board, to play on or to rearrange.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine';
import type { Board, Position } from '../engine/pkg/hamlift';
import { boardName } from '../engine/text';
import { Puzzle } from '../pictures/puzzle';
import { Segmented, Toggle } from '../ui/controls';
import { range } from '../ui/format';
import { isOnPuzzle, usePageKeys } from '../ui/keys';
import { Panel } from '../ui/panel';
import type { Player } from '../ui/player';
import * as params from './params';
import { positionText, swapped } from './position';

const KEYS: Record<string, string> = { ArrowLeft: 'L', ArrowRight: 'R', ArrowUp: 'U', ArrowDown: 'D' };

const MODES = [
  ['slide', 'Slide'],
  ['swap', 'Swap'],
] as const;

const { click: clickMode, snake } = params;

interface BoardProps {
  position?: Position;
  goal?: Position;
  marked?: readonly number[];
  /** What playback is doing now. */
  note?: string;
  player: Player;
}

type Change = (from: Position) => Promise<Position | undefined> | Position;

/** Makes changes in turn, each to the result of the one before, however fast they come. */
function useChanges(shown: Position | undefined, player: Player) {
  const queue = useRef(Promise.resolve());
  // The picture lags behind the text, so the text is the start unless playback has moved on from it.
  const current = async () =>
    player.at.peek() > 0
      ? shown
      : params
          .reading()
          .result()
          .catch(() => shown);
  const make = async (change: Change) => {
    const from = await current();
    const next = from && (await change(from));
    if (!next) return;
    params.show(next);
    player.seek(0);
  };
  return (change: Change) => {
    player.pause();
    // The engine has already said why, if it failed.
    queue.current = queue.current.then(() => make(change)).catch(() => {});
  };
}

export function BoardPanel({ position, goal, marked, note, player }: BoardProps) {
  const mode = clickMode.value;
  const [lifted, setLifted] = useState<number>();
  const change = useChanges(position, player);
  const letters = params.letters.value;
  const board = position && boardName(position.board);
  useLayoutEffect(() => setLifted(undefined), [mode, board]);

  usePageKeys(({ key, shiftKey }, target) => {
    if (!KEYS[key] || shiftKey || !isOnPuzzle(target)) return false;
    change((from) => ask('slide', [positionText(from), KEYS[key], { board, letters }]).result());
    return true;
  });

  const onSwap = (a: number, b: number) => change((from) => swapped(from, a, b));
  const onTile = (cell: number) => {
    if (mode === 'slide')
      return change((from) => ask('push', [positionText(from), cell, { board }]).result());
    if (lifted !== undefined && lifted !== cell) onSwap(lifted, cell);
    setLifted(lifted === undefined ? cell : undefined);
  };
  const help =
    mode === 'slide'
      ? `Click a tile, or push it, to slide it; then the arrow keys move the ${letters}.`
      : `Choose ${lifted === undefined ? 'a tile to lift out' : 'where to put it'}. Or drag it there. Shift and the arrow keys go from cell to cell.`;

  return (
    <Panel
      title="Board"
      name="board"
      class="solve-board"
      tools={
        <>
          <Toggle checked={snake.value} onChange={snake.set}>
            Snake order
          </Toggle>
          <Segmented label="What a click does" value={mode} options={MODES} onChange={clickMode.set} />
        </>
      }
      caption={note ? <strong class="solve-stage">{note}</strong> : help}
    >
      {position && (
        <Puzzle
          board={position.board}
          tiles={position.tiles}
          marked={lifted === undefined ? marked : [position.tiles[lifted]]}
          dimmed={note ? position.tiles.filter((tile, cell) => goal?.tiles[cell] === tile) : undefined}
          pace={player.pace}
          onTile={onTile}
          onSwap={mode === 'swap' ? onSwap : undefined}
          overlay={snake.value && <Snake board={position.board} />}
        />
      )}
    </Panel>
  );
}

/** The path that reads every second row backwards, passing under the numbers. */
function Snake({ board: { rows, cols } }: { board: Board }) {
  const ends = [16, cols * 100 - 16];
  const points = range(rows).flatMap((row) =>
    [0, 1].map((end) => `${ends[(row + end) % 2]},${row * 100 + 82}`),
  );
  return (
    <g class="solve-snake">
      <polyline points={points.join(' ')} />
      <circle cx={ends[0]} cy="82" r="6" />
    </g>
  );
}
