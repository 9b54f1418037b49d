// Buttons over the parts of a picture. They are one stop for the Tab key, and the arrows go among them.
import { useState } from 'preact/hooks';

export interface Spot {
  key: string | number;
  at: readonly number[];
  label: string;
  /** Its shape as path data, if it is not a disc. */
  outline?: string;
  pressed?: boolean;
  onPress(): void;
  onDelete?(): void;
}

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The number of the nearest spot in a direction, where a step aside counts for three ahead. */
function nearest(spots: Spot[], [x, y]: readonly number[], [right, down]: number[]) {
  const costs = spots.map(({ at }) => {
    const ahead = (at[0] - x) * right + (at[1] - y) * down;
    return ahead > 1e-3 ? ahead + 3 * Math.abs((at[0] - x) * down - (at[1] - y) * right) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : undefined;
}

export function Spots({ spots, radius }: { spots: Spot[]; radius: number }) {
  const [focused, setFocused] = useState<Spot['key']>();
  const stop = spots.find(({ key }) => key === focused) ?? spots[0];
  const onKey = (event: KeyboardEvent, spot: Spot) => {
    const way = ARROWS[event.key];
    const siblings = (event.currentTarget as Element).parentNode?.children;
    if (way) (siblings?.[nearest(spots, spot.at, way) ?? -1] as SVGElement | undefined)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') spot.onPress();
    else if (event.key === 'Delete' || event.key === 'Backspace') spot.onDelete?.();
    else return;
    event.preventDefault();
  };
  const disc = ([x, y]: readonly number[]) =>
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  return (
    <g class="screen-only">
      {spots.map((spot) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <path
          key={spot.key}
          class="target spot"
          role="button"
          tabindex={spot === stop ? 0 : -1}
          aria-label={spot.label}
          aria-pressed={spot.pressed}
          data-spot={spot.key}
          d={spot.outline ?? disc(spot.at)}
          onClick={spot.onPress}
          onFocus={() => setFocused(spot.key)}
          onKeyDown={(event) => onKey(event, spot)}
        />
      ))}
    </g>
  );
}
