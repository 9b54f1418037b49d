// A walk too long to draw, as a dial: what is known of it, and how far the playhead has come.
import type { ReadonlySignal } from '@preact/signals';
import type { Frame } from '../engine/pkg/hamlift';
import { range } from '../ui/format';
import { onCircle, xy } from './geometry';

interface DialProps {
  /** The large figure in the middle, and the lines under it. */
  figure: string;
  lines: string[];
  /** The moves in one turn of the dial; 0 if there is no walk to show. */
  lap: number;
  /** How much of the circle the walk is: 1 if it meets every vertex. */
  share?: number;
  /** The repeats of the word in one lap. */
  ticks?: number;
  frame: ReadonlySignal<Frame | undefined>;
}

const RADIUS = 215;

function arc(fraction: number) {
  const half = (to: number) => `A${RADIUS} ${RADIUS} 0 0 1 ${xy(...onCircle(to, RADIUS))}`;
  return `M0 ${-RADIUS}${half(fraction / 2)}${half(fraction)}`;
}

export function Dial({ figure, lines, lap, share = 1, ticks = 0, frame }: DialProps) {
  const tick = (i: number) => [8, 20].map((out) => xy(...onCircle((share * i) / ticks, RADIUS + out)));
  return (
    <div class="stage">
      <svg
        class="picture dial"
        viewBox="-260 -260 520 520"
        role="img"
        aria-label={`${figure} ${lines.join(', ')}`}
      >
        <circle class="edge unvisited" r={RADIUS} />
        {lap > 0 && <path class="edge" d={arc(share)} stroke="var(--cycle-0)" stroke-width="4" />}
        {ticks > 1 && ticks <= 400 && (
          <path
            class="edge unvisited"
            d={range(ticks)
              .map((i) => `M${tick(i).join('L')}`)
              .join('')}
          />
        )}
        <text y="-14" font-size={Math.min(54, 640 / figure.length)}>
          {figure}
        </text>
        {lines.map((line, i) => (
          <text key={line} class="soft" y={22 + 27 * i} font-size="20">
            {line}
          </text>
        ))}
        {lap > 0 && <Hand lap={lap} share={share} frame={frame} />}
      </svg>
    </div>
  );
}

function Hand({ lap, share, frame }: Required<Pick<DialProps, 'lap' | 'share' | 'frame'>>) {
  const at = Number(frame.value?.at ?? 0);
  const fraction = at && (share * (((at - 1) % lap) + 1)) / lap;
  const [x, y] = onCircle(fraction, RADIUS);
  return (
    <>
      <path class="edge tail" d={arc(fraction)} stroke-width="12" />
      <circle class="current" cx={x} cy={y} r="8" stroke-width="2" />
    </>
  );
}
