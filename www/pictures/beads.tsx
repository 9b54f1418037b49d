// An arrangement of pieces, some of them alike, as beads on a string.
import './shapes.css';
import { useMemo } from 'preact/hooks';
import { classes } from '../ui/controls';
import { range } from '../ui/format';
import { useTween } from '../ui/tween';
import { bounds, xy } from './geometry';
import { lookClasses, usePieces } from './pieces';
import type { PuzzleProps } from './placed';
import { Spots } from './spots';

const PITCH = 70;
const RADIUS = 30;

export default function Beads({ tiles, pace = 200, onTile, ...emphasis }: Omit<PuzzleProps, 'board'>) {
  const pieces = usePieces(tiles);
  const count = tiles.length;
  const columns = count <= 10 ? count : Math.ceil(Math.sqrt(2 * count));
  const place = (point: number) => [PITCH * (point % columns), 1.5 * PITCH * Math.floor(point / columns)];
  const target = useMemo(() => pieces.cellOf.flatMap(place), [pieces]);
  const at = useTween(target, pace);
  const places = range(count).map(place);
  const string = places.map(([x, y], point) => (point % columns ? `H${x}` : `M${xy(x, y)}`)).join('');
  const spots = places.map((at, point) => ({
    key: point,
    at,
    label: `Bead ${point + 1}, of look ${tiles[point]}`,
    onPress: () => onTile?.(point),
  }));
  const listed = Array.prototype.join.call(tiles, ' ');
  return (
    <div class="puzzle beads" data-tiles={listed}>
      <div class="grid">
        <svg
          class="picture"
          viewBox={bounds(places, PITCH * 0.8)}
          role={onTile ? 'group' : 'img'}
          aria-label={`The beads ${listed}`}
        >
          <path class="edge string" d={string} />
          {pieces.looks.map((look, piece) => {
            // Two beads that change places pass above and below each other.
            const left = target[2 * piece] - at[2 * piece];
            const hop = Math.sign(left) * Math.min(22, Math.abs(left));
            return (
              <g
                key={piece}
                class={classes('tile', lookClasses(look, pieces, emphasis))}
                transform={`translate(${xy(at[2 * piece], at[2 * piece + 1] - hop)})`}
              >
                <circle r={RADIUS} />
                <text y="11" font-size="32">
                  {look}
                </text>
              </g>
            );
          })}
          {onTile && <Spots spots={spots} radius={RADIUS + 3} />}
        </svg>
      </div>
    </div>
  );
}
