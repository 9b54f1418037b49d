import type { Position } from '../engine/pkg/hamlift';
import * as params from './params';
import { positionText } from './position';

interface MiniProps {
  position: Position;
  label: string;
  onClick(): void;
  style?: Record<string, string>;
}

/** What makes a small board go to the large one when pressed. */
export const loading = (position: Position, goal = '') => ({
  position,
  label: `Load ${positionText(position)}`,
  onClick() {
    params.show(position, { goal });
    scrollTo({ top: 0 });
  },
});

/** A small board, as a button. */
export function Mini({ position, label, onClick, style }: MiniProps) {
  return (
    <button
      type="button"
      class="solve-mini"
      aria-label={label}
      style={{ '--cols': position.board.cols, ...style }}
      onClick={onClick}
    >
      {position.tiles.map((tile) => (
        <span key={tile} data-tile={tile || undefined} />
      ))}
    </button>
  );
}
