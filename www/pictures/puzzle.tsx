// A sliding puzzle on a rectangle, however its sides are glued, from a plain array of tiles.
import { useMemo } from 'preact/hooks';
import { useTween } from '../ui/tween';
import { Grid } from './grid';
import { usePieces } from './pieces';
import { acrossSeams, type PuzzleProps } from './placed';
import { Surface } from './surface';

export function Puzzle(props: PuzzleProps) {
  const { board, tiles, pace = 200 } = props;
  const { rows, cols, kind } = board;
  const pieces = usePieces(tiles);
  const target = useMemo(
    () => pieces.cellOf.flatMap((cell) => [cell % cols, Math.floor(cell / cols)]),
    [pieces, cols],
  );

  const places = useTween(target, pace, (shown) => {
    // Across a seam the short way is out at one edge and in at the other.
    const from = pieces.cellOf.flatMap((_, piece) => {
      const [x, y] = [shown[2 * piece], shown[2 * piece + 1]];
      const gap = ([x, y]: number[]) => Math.hypot(x - target[2 * piece], y - target[2 * piece + 1]);
      return acrossSeams(board, x, y).reduce(
        (best, copy) => (gap(copy) < gap(best) - 0.01 ? copy : best),
        [x, y],
      );
    });
    const moving = pieces.cellOf.filter(
      (_, t) => from[2 * t] !== target[2 * t] || from[2 * t + 1] !== target[2 * t + 1],
    );
    return moving.length <= Math.max(rows, cols, 3) ? from : undefined;
  });

  const placed = { ...props, places, pieces };
  const solid = (kind === 'cylinder' || kind === 'torus') && !props.flat && cols > 1 && rows * cols <= 36;
  return (
    <div class="puzzle" data-tiles={Array.prototype.join.call(tiles, ' ')}>
      {solid && <Surface {...placed} />}
      <Grid {...placed} />
    </div>
  );
}
