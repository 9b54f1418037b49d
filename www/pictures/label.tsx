// The label of a quotient's vertex.
import type { StateLabel } from '../engine/pkg/hamlift';
import { xy } from './geometry';

/** In the label of a tower's first level, a tile that is not watched. */
const UNWATCHED = 65_535;

/** A representative: on a board its position in miniature, which read from the blank is σ. */
export function Label({ label: { tiles, name }, cols }: { label: StateLabel; cols?: number }) {
  if (tiles.length === 0) return <Name name={name} />;
  const isHidden = (tile: number) => !!cols && tile === UNWATCHED;
  const columns = cols ?? (tiles.length <= 5 ? tiles.length : Math.ceil(Math.sqrt(1.5 * tiles.length)));
  const rows = Math.ceil(tiles.length / columns);
  const wide = tiles.some((tile) => tile > 9 && !isHidden(tile)) ? 1.25 : cols ? 0.72 : 0.56;
  const size = Math.min(11.5, 26 / (columns * wide), 22 / (rows * 0.95));
  const place = (i: number) => [
    ((i % columns) - (columns - 1) / 2) * wide * size,
    (Math.floor(i / columns) - (rows - 1) / 2) * 0.95 * size,
  ];
  const height = Math.max(20, rows * 0.95 * size + 5.5);
  return (
    <>
      <rect x="-15.5" y={-height / 2} width="31" height={height} rx="7" />
      {tiles.length <= 36 &&
        tiles.map((tile, i) => {
          const [x, y] = place(i);
          if (isHidden(tile)) return <path key={i} class="unwatched" d={`M${xy(x, y)}h0`} />;
          return cols && tile === 0 ? (
            <path key={i} class={tiles.some(isHidden) ? 'watched' : undefined} d={`M${xy(x, y)}h0`} />
          ) : (
            <text key={i} x={x.toFixed(1)} y={(y + size * 0.33).toFixed(1)} font-size={size.toFixed(1)}>
              {tile}
            </text>
          );
        })}
    </>
  );
}

/** Where there are no tiles to show, as for the pieces of a cube. */
function Name({ name }: { name: string }) {
  const size = Math.min(11.5, 40 / name.length);
  return (
    <>
      <rect x="-15.5" y="-10" width="31" height="20" rx="7" />
      <text y={(size * 0.33).toFixed(1)} font-size={size.toFixed(1)}>
        {name}
      </text>
    </>
  );
}
