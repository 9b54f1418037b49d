// A group element in place of the puzzle: its images in one line, as bars that slide with each move.
import { classes } from '../ui/controls';
import { useTween } from '../ui/tween';
import { lookClasses, usePieces } from './pieces';
import type { PuzzleProps } from './placed';

/** With more bars than this there is no room for numbers; with more than that, they are one outline. */
const [NUMBERED, SEPARATE] = [24, 128];

export function Permutation({ tiles, pace = 200, ...emphasis }: Omit<PuzzleProps, 'board'>) {
  const pieces = usePieces(tiles);
  const { looks, cellOf } = pieces;
  const count = tiles.length;
  const places = useTween(cellOf, count > SEPARATE ? 0 : pace);
  const width = Math.min(56, 290 / count);
  const x = (place: number) => (place - (count - 1) / 2) * width;
  const height = (piece: number) => 44 + (170 * piece) / Math.max(1, count - 1);
  const size = Math.min(26, width * (count > 9 ? 0.55 : 0.7));
  const bar = (look: number, piece: number) => (
    <g
      key={piece}
      class={classes('tile', lookClasses(look, pieces, emphasis))}
      transform={`translate(${x(places[piece]).toFixed(2)})`}
    >
      <rect
        x={-0.45 * width}
        y={-height(piece)}
        width={0.9 * width}
        height={height(piece)}
        rx={0.12 * width}
        style={{ strokeWidth: width / 16 }}
      />
      {count <= NUMBERED && (
        <text y="-12" font-size={size}>
          {look}
        </text>
      )}
    </g>
  );
  const outline = () =>
    cellOf.map((cell, piece) => `M${x(cell).toFixed(2)} 0V${-Math.round(height(piece))}`).join('');
  const listed = Array.prototype.join.call(tiles, ' ');
  return (
    <div class="stage" data-tiles={listed}>
      <svg class="picture" viewBox="-155 -230 310 280" role="img" aria-label={`The permutation ${listed}`}>
        {count > SEPARATE ? <path d={outline()} stroke="var(--tile)" stroke-width={width} /> : looks.map(bar)}
        {count <= NUMBERED &&
          looks.map((point, i) => (
            <text key={i} class="soft" x={x(i)} y="20" font-size={Math.min(14, size)}>
              {point}
            </text>
          ))}
      </svg>
    </div>
  );
}
