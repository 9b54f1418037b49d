/** Strokes on a 16 × 16 grid. */
const PATHS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5 3.5v9h1v-9zM10 3.5v9h1v-9z',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  forward: 'M6 3.5 10.5 8 6 12.5',
  start: 'M4 3.5v9M12 3.5 7.5 8l4.5 4.5',
  end: 'M12 3.5v9M4 3.5 8.5 8 4 12.5',
  down: 'M4.5 6.5 8 10l3.5-3.5',
  up: 'M4.5 9.5 8 6l3.5 3.5',
  close: 'm4 4 8 8m0-8-8 8',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  link: 'm6.5 9.5 3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1m-3 3-1 1a2.8 2.8 0 0 1-4-4l1-1',
  save: 'M8 2.5v7.5M5 7l3 3 3-3M3 11.5v2h10v-2',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  fit: 'M3 6V3h3m4 0h3v3m0 4v3h-3m-4 0H3v-3',
  undo: 'M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6',
  shuffle: 'M2 4.5h2.5l6 7H14m-12 0h2.5l6-7H14m-2-2 2 2-2 2m0 3 2 2-2 2',
  pencil: 'm3 13 .6-2.9 7.2-7.2a1.6 1.6 0 0 1 2.3 2.3l-7.2 7.2zM9.8 3.9l2.3 2.3',
  drop: 'M8 2.5c2.6 3 4 5 4 7a4 4 0 0 1-8 0c0-2 1.4-4 4-7z',
  alert: 'M8 3.5v5.5m0 3v.2',
  info: 'M8 7v5.5M8 3.8V4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
