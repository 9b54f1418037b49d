// A wrapped board as the solid it is, in perspective: a cylinder or a torus that can be turned.

import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import type { GridShape } from '../puzzle/names';
import { Button, classes } from '../ui/controls';
import { range } from '../ui/format';
import { useTween } from '../ui/tween';
import { TURN, xy } from './geometry';
import { paint } from './pieces';
import type { Placed } from './placed';

const SCALE = 120;
/** The eye's distance, in radii. */
const EYE = 9;

/** A point of the board, by column and row, on the screen: x, y and nearness. */
type Projection = (col: number, row: number) => number[];

function projection({ kind, rows, cols }: GridShape, degrees: number): Projection {
  const tilt = kind === 'torus' ? 0.85 : 0.68;
  // Low, and seen from above, so that the whole of the far wall shows through the opening.
  const height = Math.min(1.36, 0.7 * rows);
  return (col, row) => {
    // At rest the first two columns face the reader.
    const around = ((col - 1) / cols + degrees / 360) * TURN;
    const tube = (row / rows - 0.38) * TURN;
    const [radius, y] =
      kind === 'torus'
        ? [0.78 + 0.36 * Math.cos(tube), 0.36 * Math.sin(tube)]
        : [1, (row / rows - 0.5) * height];
    const [x, z] = [radius * Math.sin(around), radius * Math.cos(around)];
    const near = z * Math.cos(tilt) - y * Math.sin(tilt);
    const zoom = (SCALE * EYE) / (EYE - near);
    return [x * zoom, (y * Math.cos(tilt) + z * Math.sin(tilt)) * zoom, near];
  };
}

/** The screen's image of the unit steps along a row and down a column, and whether that side faces us. */
function frame(project: Projection, col: number, row: number) {
  const [[x, y, near], across, down] = [
    project(col, row),
    project(col + 0.01, row),
    project(col, row + 0.01),
  ];
  const [a, b, c, d] = [across[0] - x, across[1] - y, down[0] - x, down[1] - y];
  const [width, height] = [Math.hypot(a, b), Math.hypot(c, d)];
  return { x, y, near, a, b, c, d, width, height, facing: a * d - b * c };
}

interface Patch {
  tile: number;
  front: boolean;
  near: number;
  path: string;
  /** How much of it shows, and its middle on the board. */
  area: number;
  col: number;
  row: number;
}

const GAP = { col: 0.022, row: 0.045 };

/** A tile of the cylinder, cut where it turns out of sight. */
function cylinderPatches(project: Projection, tile: number, col: number, row: number, cols: number): Patch[] {
  const gap = (GAP.col * cols) / 4;
  const steps = Math.ceil(120 / cols);
  const along = (i: number) => col + gap + ((1 - 2 * gap) * i) / steps;
  const isFront = (i: number) => frame(project, along(i + 0.5), row + 0.5).facing > 0;
  const patches: Patch[] = [];
  for (let from = 0, to = 1; from < steps; from = to++) {
    const front = isFront(from);
    while (to < steps && isFront(to) === front) to++;
    const edge = (r: number) => range(to - from + 1).map((i) => project(along(from + i), r));
    const outline = [...edge(row + GAP.row), ...edge(row + 1 - GAP.row).reverse()];
    // The middle is that of what the reader sees, in which the part at the edge counts for little.
    const strips = range(to - from).map((i) => along(from + i + 0.5));
    const widths = strips.map((at) => frame(project, at, row + 0.5).facing ** 2);
    const sum = (terms: number[]) => terms.reduce((total, term) => total + term);
    patches.push({
      tile,
      front,
      near: +front,
      path: `M${outline.map(([x, y]) => xy(x, y)).join('L')}Z`,
      area: (to - from) / steps,
      col: sum(strips.map((at, i) => at * widths[i])) / sum(widths),
      row: row + 0.5,
    });
  }
  return patches;
}

/** A tile of the torus, as the facets of it that face the reader, in bands that can be sorted by depth. */
function torusPatches(
  project: Projection,
  tile: number,
  col: number,
  row: number,
  board: GridShape,
): Patch[] {
  const [across, down] = [Math.ceil(42 / board.cols), Math.ceil(24 / board.rows)];
  const mesh = range(across + 1).map((i) =>
    range(down + 1).map((j) => project(col + 0.02 + (0.96 * i) / across, row + 0.035 + (0.93 * j) / down)),
  );
  const bands = new Map<number, Patch>();
  for (let i = 0; i < across; i++) {
    for (let j = 0; j < down; j++) {
      const quad = [mesh[i][j], mesh[i + 1][j], mesh[i + 1][j + 1], mesh[i][j + 1]];
      const [p, q, r, s] = quad;
      const area = ((r[0] - p[0]) * (s[1] - q[1]) - (r[1] - p[1]) * (s[0] - q[0])) / 2;
      const front = area > 0;
      const near = front ? Math.round((p[2] + r[2]) * 2) : -9;
      const band = bands.get(near) ?? { tile, front, near, path: '', area: 0, col, row };
      band.area += area;
      band.col += ((col + (i + 0.5) / across - band.col) * area) / (band.area || 1);
      band.row += ((row + (j + 0.5) / down - band.row) * area) / (band.area || 1);
      band.path += `M${quad.map(([x, y]) => xy(x, y)).join('L')}Z`;
      bands.set(near, band);
    }
  }
  return [...bands.values()];
}

/** The cylinder's seam and its two circles. */
function linesOf(project: Projection, { rows, cols }: GridShape) {
  const curve = (at: (t: number) => number[]) =>
    `M${range(61)
      .map((i) => at(i / 60))
      .map(([x, y]) => xy(x, y))
      .join('L')}`;
  return {
    seam: curve((t) => project(0, rows * (t * 1.12 - 0.06))),
    floor: curve((t) => project(t * cols, rows)),
    rim: curve((t) => project(t * cols, -0.02)),
  };
}

export function Surface({
  board,
  tiles,
  places,
  pieces: { looks, cellOf, shared },
  marked,
  dimmed,
  active,
  onTile,
  turn = 0,
  onTurn,
}: Placed) {
  const id = useId();
  const [angle, setAngle] = useState([turn]);
  const drag = useRef<{ x: number; from: number; moved: boolean }>(undefined);
  const shown = useTween(angle, drag.current ? 0 : 350)[0];
  const wrap = (degrees: number) => ((Math.round(degrees) % 360) + 360) % 360;
  useEffect(() => setAngle((now) => (wrap(now[0]) === turn ? now : [turn])), [turn]);
  const turnBy = (degrees: number) => {
    setAngle([angle[0] + degrees]);
    onTurn?.(wrap(angle[0] + degrees));
  };

  const project = projection(board, shown);
  const torus = board.kind === 'torus';
  const numbers = range(tiles.length).slice(1);
  // In a slide, all the other tiles keep their patches.
  const drawn = useMemo(() => new Map<number, { place: string; patches: Patch[] }>(), [board, shown]);
  const patches = numbers
    .flatMap((tile) => {
      const [col, row] = [places[2 * tile], places[2 * tile + 1]];
      const [place, known] = [`${col} ${row}`, drawn.get(tile)];
      if (known?.place === place) return known.patches;
      const patches = torus
        ? torusPatches(project, tile, col, row, board)
        : cylinderPatches(project, tile, col, row, board.cols);
      drawn.set(tile, { place, patches });
      return patches;
    })
    .sort((p, q) => p.near - q.near);

  // A tile reaches far round the solid, so its numeral stands in the middle of the part that shows.
  const ahead = frame(projection(board, 0), 1, torus ? board.rows * 0.25 : board.rows / 2);
  const numeral = (tile: number, front: boolean) => {
    const own = patches.filter((patch) => patch.tile === tile && patch.front === front);
    const area = own.reduce((sum, patch) => sum + patch.area, 0);
    const mean = (of: 'col' | 'row') => own.reduce((sum, patch) => sum + patch[of] * patch.area, 0) / area;
    const hidden = torus ? area < 9000 / tiles.length : front ? area < 0.5 : area <= 0.5;
    if (hidden) return null;
    const f = frame(project, mean('col'), mean('row'));
    if (f.facing > 0 !== front || Math.abs(f.facing) < (torus ? 0.25 : 0.1) * ahead.facing) return null;
    // On the torus numerals stand upright. On the cylinder they lean a little with the surface, and are never mirrored.
    const size = torus
      ? Math.min(0.32, 0.5 * Math.sqrt(f.facing), Math.sqrt(area) / 200)
      : Math.min(Math.abs(f.a) * 1.1, f.height * 0.8);
    const linear = [size, torus ? 0 : (0.4 * size * f.b) / f.a, 0, size];
    const matrix = [...linear, f.x, f.y].map((n) => n.toFixed(3));
    return (
      <text
        key={tile}
        class={classes(marked?.includes(looks[tile]) && 'marked', dimmed?.includes(looks[tile]) && 'dimmed')}
        transform={`matrix(${matrix})`}
        y="33"
      >
        {looks[tile]}
      </text>
    );
  };
  const side = (front: boolean) => (
    <g class={front ? 'outside' : 'inside'}>
      {patches
        .filter((patch) => patch.front === front)
        .map(({ tile, path }, i) => {
          const own = shared.has(looks[tile]) ? 'var(--paint)' : `url(#${id}${front})`;
          const plain = dimmed?.includes(looks[tile]) ? 'var(--tile-pale)' : own;
          const fill = marked?.includes(looks[tile]) ? 'var(--mark)' : plain;
          const movable = onTile && (active?.includes(cellOf[tile]) ?? true);
          return (
            <path
              key={i}
              d={path}
              class={shared.has(looks[tile]) ? paint(looks[tile]) : undefined}
              fill={fill}
              stroke={fill}
              data-cell={movable ? cellOf[tile] : undefined}
            />
          );
        })}
      {(front || !torus) && numbers.map((tile) => numeral(tile, front))}
    </g>
  );
  const lines = useMemo(() => linesOf(project, board), [board, shown]);
  const seamInFront = frame(project, 0, board.rows / 2).facing > 0;
  const seam = !torus && <path class="seam" d={lines.seam} />;

  const move = (event: PointerEvent) => {
    const held = drag.current;
    if (!held || (!held.moved && Math.abs(event.clientX - held.x) < 5)) return;
    held.moved = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setAngle([held.from + (event.clientX - held.x) * 0.55]);
  };
  const release = (event: PointerEvent) => {
    const { cell } = (event.target as SVGElement).dataset;
    if (drag.current?.moved) onTurn?.(wrap(angle[0]));
    else if (drag.current && cell && event.type === 'pointerup') onTile?.(Number(cell));
    drag.current = undefined;
  };

  return (
    <div class="solid">
      <svg
        class="picture surface"
        viewBox="-148 -146 296 292"
        role="img"
        aria-label={`The board as a ${board.kind}`}
        onPointerDown={(event) => (drag.current = { x: event.clientX, from: shown, moved: false })}
        onPointerMove={(event) => event.buttons && move(event)}
        onPointerUp={release}
        onPointerCancel={release}
      >
        {[true, false].map((front) => (
          <linearGradient key={+front} id={`${id}${front}`} gradientUnits="userSpaceOnUse" x1="-130" x2="130">
            {(front ? ['shade', 'light', 'mid', 'shade'] : ['deep', 'pale', 'pale', 'deep']).map(
              (tone, i) => (
                <stop key={i} offset={[0, 0.33, 0.68, 1][i]} class={`tone-${tone}`} />
              ),
            )}
          </linearGradient>
        ))}
        {!torus && <path class="floor" d={lines.floor} />}
        {side(false)}
        {!seamInFront && seam}
        {!torus && <path class="rim" d={lines.rim} />}
        {side(true)}
        {seamInFront && seam}
      </svg>
      <Button icon="back" label="Turn left" quiet onClick={() => turnBy(-180 / board.cols)} />
      <Button icon="forward" label="Turn right" quiet onClick={() => turnBy(180 / board.cols)} />
    </div>
  );
}
