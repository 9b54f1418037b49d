// The sign for the place where a word fails, the same in every picture.
import { cross, xy } from './geometry';

export function FailureMark({ at, scale }: { at: [number, number]; scale: number }) {
  return (
    <g class="failure" transform={`translate(${xy(...at)}) scale(${scale})`}>
      <circle r="8.5" />
      <path class="edge" d={cross([0, 0], 3.2)} />
    </g>
  );
}
