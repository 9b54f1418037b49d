// A sliding puzzle of any shape, from a plain array of tiles.
import { useMemo } from 'preact/hooks';
import { useTween } from '../ui/tween';
import { Grid } from './grid';
import type { PuzzleProps } from './placed';
import { Surface } from './surface';

export function Puzzle(props: PuzzleProps) {
  const { board, tiles, pace = 200 } = props;
  const { rows, cols, kind } = board;
  const [target, cellOf] = useMemo(() => {
    const cellOf: number[] = [];
    for (let cell = 0; cell < tiles.length; cell++) cellOf[tiles[cell]] = cell;
    return [Array.from(cellOf).flatMap((cell = 0) => [cell % cols, Math.floor(cell / cols)]), cellOf];
  }, [cols, Array.prototype.join.call(tiles)]);

  const places = useTween(target, pace, (shown) => {
    // Across a seam the short way is out at one edge and in at the other.
    const from = target.map((to, i) => {
      const size = i % 2 ? rows : cols;
      const wraps = i % 2 ? kind === 'torus' : kind !== 'flat';
      const gap = shown[i] - to;
      return wraps && Math.abs(gap) > size / 2 ? shown[i] - Math.sign(gap) * size : shown[i];
    });
    const moving = cellOf.filter(
      (_, t) => from[2 * t] !== target[2 * t] || from[2 * t + 1] !== target[2 * t + 1],
    );
    return moving.length <= Math.max(rows, cols, 3) ? from : undefined;
  });

  const placed = { ...props, places, cellOf };
  const solid = kind !== 'flat' && !props.flat && cols > 1 && rows * cols <= 36;
  return (
    <div class="puzzle" data-tiles={Array.prototype.join.call(tiles, ' ')}>
      {solid && <Surface {...placed} />}
      <Grid {...placed} />
    </div>
  );
}
