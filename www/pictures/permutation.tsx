// A group element in place of the puzzle: its images in one line, as bars that slide with each move.
import { useMemo } from 'preact/hooks';
import { classes } from '../ui/controls';
import { useTween } from '../ui/tween';

interface Props {
  images: readonly number[];
  /** Bars, by number, to play down, and to draw attention to. */
  dimmed?: readonly number[];
  marked?: readonly number[];
  pace?: number;
}

export function Permutation({ images, dimmed, marked, pace = 200 }: Props) {
  const [count, first] = [images.length, Math.min(...images)];
  const target = useMemo(() => images.map((_, i) => images.indexOf(i + first)), [images.join()]);
  const places = useTween(target, pace);
  const width = Math.min(56, 290 / count);
  const x = (place: number) => (place - (count - 1) / 2) * width;
  const size = Math.min(26, width * (count > 9 ? 0.55 : 0.7));
  return (
    <div class="stage" data-tiles={images.join(' ')}>
      <svg
        class="picture"
        viewBox="-155 -230 310 280"
        role="img"
        aria-label={`The permutation ${images.join(' ')}`}
      >
        {target.map((_, i) => {
          const height = 44 + (170 * i) / Math.max(1, count - 1);
          return (
            <g
              key={i}
              class={classes(
                'tile',
                dimmed?.includes(i + first) && 'dimmed',
                marked?.includes(i + first) && 'marked',
              )}
              transform={`translate(${x(places[i]).toFixed(2)})`}
            >
              <rect
                x={-0.45 * width}
                y={-height}
                width={0.9 * width}
                height={height}
                rx={0.12 * width}
                style={{ strokeWidth: width / 16 }}
              />
              {count <= 24 && (
                <text y="-12" font-size={size}>
                  {i + first}
                </text>
              )}
            </g>
          );
        })}
        {count <= 24 &&
          images.map((_, i) => (
            <text key={i} class="soft" x={x(i)} y="20" font-size={Math.min(14, size)}>
              {i + first}
            </text>
          ))}
      </svg>
    </div>
  );
}
