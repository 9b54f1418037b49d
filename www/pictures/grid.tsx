// The board laid flat, with the seams of a wrapped one marked.

import { useId, useRef, useState } from 'preact/hooks';
import { classes } from '../ui/controls';
import { range } from '../ui/format';
import { svgPoint } from './geometry';
import { lookClasses } from './pieces';
import type { Placed } from './placed';
import { acrossSeams } from './placed';

const CELL = 100;

export function Grid(props: Placed) {
  const { board, tiles, places, pieces, active, onTile, onSwap } = props;
  const { looks, cellOf } = pieces;
  const { rows, cols, kind } = board;
  const clip = useId();
  const [width, height] = [cols * CELL, rows * CELL];
  const twisted = kind === 'mobius' || kind === 'klein';
  const margin = {
    x: kind === 'flat' ? 8 : twisted ? 44 : 30,
    y: kind === 'torus' || kind === 'klein' ? 30 : 8,
  };
  const outer = { width: width + 2 * margin.x, height: height + 2 * margin.y };
  const [drag, setDrag] = useState<{ cell: number; x: number; y: number }>();
  const press = useRef<{ cell: number; at: DOMPoint }>(undefined);
  const isActive = (cell: number) => !!onTile && (active?.includes(cell) ?? true);

  const cellAt = ({ x, y }: DOMPoint) =>
    x >= 0 && y >= 0 && x < width && y < height
      ? Math.floor(y / CELL) * cols + Math.floor(x / CELL)
      : undefined;
  const down = (event: PointerEvent) => {
    const at = svgPoint(event);
    const cell = cellAt(at);
    press.current = cell === undefined || event.button !== 0 ? undefined : { cell, at };
  };
  /** A swipe towards the blank does what a click does. Any other does nothing. */
  const push = (event: PointerEvent, cell: number, right: number, down: number) => {
    press.current = undefined;
    // The click that may follow then misses the tile.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const blank = cellOf[0];
    const [across, along] = [
      (blank % cols) - (cell % cols),
      Math.floor(blank / cols) - Math.floor(cell / cols),
    ];
    const towards = Math.abs(right) > Math.abs(down) ? across * right : along * down;
    if (towards > 0 && isActive(cell)) onTile?.(cell);
  };
  const move = (event: PointerEvent) => {
    if (!press.current || event.buttons === 0) return;
    const { cell, at } = press.current;
    const { x, y } = svgPoint(event);
    if (!drag && Math.hypot(x - at.x, y - at.y) < (onSwap ? 15 : 30)) return;
    if (!onSwap) return push(event, cell, x - at.x, y - at.y);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ cell, x: x - at.x, y: y - at.y });
  };
  const up = (event: PointerEvent) => {
    const cell = cellAt(svgPoint(event));
    if (drag && cell !== undefined && cell !== drag.cell) onSwap?.(drag.cell, cell);
    press.current = undefined;
    setDrag(undefined);
  };

  const tile = (look: number, [x, y]: number[], key: string | number) => (
    <g
      key={key}
      class={classes('tile', lookClasses(look, pieces, props))}
      transform={`translate(${(x * CELL).toFixed(1)} ${(y * CELL).toFixed(1)})`}
    >
      <rect x="4" y="4" width="92" height="92" rx="11" />
      <text x="50" y={look > 99 ? 63 : 67} font-size={look > 99 ? 40 : 52}>
        {look}
      </text>
    </g>
  );
  const drawn = looks.flatMap((look, piece) => {
    if (look === 0 || cellOf[piece] === drag?.cell) return [];
    const [x, y] = [places[2 * piece], places[2 * piece + 1]];
    // A tile that crosses a seam shows on both sides of it.
    const copies = acrossSeams(board, x, y).filter(([x, y]) => x > -1 && x < cols && y > -1 && y < rows);
    return [tile(look, [x, y], piece), ...copies.map((copy, i) => tile(look, copy, `${piece} ${i}`))];
  });
  const held = drag && tiles[drag.cell];

  return (
    <div
      class="grid"
      style={{ aspectRatio: `${outer.width} / ${outer.height}`, maxHeight: `${rows * 110 + 2 * margin.y}px` }}
    >
      <svg
        class={classes('picture', onSwap ? 'draggable' : 'pushable')}
        viewBox={`${-margin.x} ${-margin.y} ${outer.width} ${outer.height}`}
        role={onTile ? 'group' : 'img'}
        aria-label={`The board: ${range(rows)
          .map((row) =>
            range(cols)
              .map((col) => tiles[row * cols + col] || 'blank')
              .join(' '),
          )
          .join(', ')}`}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={() => setDrag(undefined)}
      >
        <clipPath id={clip}>
          <rect x="-4" y="-4" width={width + 8} height={height + 8} />
        </clipPath>
        <rect
          class="tray"
          x="-5"
          y="-5"
          width={width + 10}
          height={height + 10}
          rx={kind === 'flat' ? 17 : 0}
        />
        <g clip-path={`url(#${clip})`}>{drawn}</g>
        <Seams board={board} />
        {props.overlay}
        {drag && held
          ? tile(
              held,
              [(drag.cell % cols) + drag.x / CELL, Math.floor(drag.cell / cols) + drag.y / CELL],
              'held',
            )
          : null}
        {onTile && <Targets {...props} isActive={isActive} />}
      </svg>
    </div>
  );
}

/**
 * The glued sides, with a topologist's arrows: one on the upright pair, two on the other. Under a twist the upright
 * arrows point opposite ways, and rows that meet have one letter.
 */
function Seams({ board: { kind, rows, cols } }: Pick<Placed, 'board'>) {
  if (kind === 'flat') return null;
  const [width, height] = [cols * CELL, rows * CELL];
  const twisted = kind === 'mobius' || kind === 'klein';
  const upright = (x: number, side: number) => {
    const [way, y] = [
      twisted ? -side : 1,
      twisted ? (rows > 1 ? CELL * (side < 0 ? rows >> 1 : (rows + 1) >> 1) : 50 + 35 * side) : height / 2,
    ];
    return [`M${x} -5V${height + 5}`, `M${x + 14 * side - 7} ${y + 5 * way}l7 ${-11 * way} 7 ${11 * way}`];
  };
  const level = (y: number, side: number) => [
    `M-5 ${y}H${width + 5}`,
    `M${width / 2 - 11} ${y + 14 * side - 7}l11 7-11 7m11-14l11 7-11 7`,
  ];
  const seams = [
    upright(-5, -1),
    upright(width + 5, 1),
    ...(kind === 'torus' || kind === 'klein' ? [level(-5, -1), level(height + 5, 1)] : []),
  ];
  const letter = (x: number, row: number, name: number) => (
    <text key={`${x} ${row}`} class="soft" x={x} y={row * CELL + 58} font-size="28" font-style="italic">
      {name < 26 ? String.fromCharCode(97 + name) : name + 1}
    </text>
  );
  return (
    <>
      <g class="seam">
        <path d={seams.map(([line]) => line).join('')} stroke-dasharray="9 8" />
        <path d={seams.map(([, arrows]) => arrows).join('')} />
      </g>
      {twisted &&
        range(rows).flatMap((row) => [letter(-24, row, row), letter(width + 24, row, rows - 1 - row)])}
    </>
  );
}

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** A button over each cell. They are one stop for the Tab key, unless only a few are active. */
function Targets({ board, tiles, active, onTile, isActive }: Placed & { isActive(cell: number): boolean }) {
  const { rows, cols } = board;
  const [focused, setFocused] = useState(0);
  const onKey = (event: KeyboardEvent, cell: number) => {
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (isActive(cell)) onTile?.(cell);
    }
    // With Shift, so that plain arrows are free to make moves.
    const [down, right] = (event.shiftKey && ARROWS[event.key]) || [];
    if (down === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const next = ((Math.floor(cell / cols) + down + rows) % rows) * cols + ((cell + right + cols) % cols);
    ((event.currentTarget as Element).parentNode?.children[next] as SVGElement | undefined)?.focus();
  };
  return (
    <g class="screen-only">
      {range(rows * cols).map((cell) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <rect
          key={cell}
          class="target"
          role="button"
          tabindex={(active ? isActive(cell) : cell === focused % tiles.length) ? 0 : -1}
          aria-label={tiles[cell] ? `Tile ${tiles[cell]}` : 'Blank'}
          aria-disabled={!isActive(cell) || undefined}
          x={(cell % cols) * CELL + 2}
          y={Math.floor(cell / cols) * CELL + 2}
          width="96"
          height="96"
          rx="13"
          onClick={() => isActive(cell) && onTile?.(cell)}
          onFocus={() => setFocused(cell)}
          onKeyDown={(event) => onKey(event, cell)}
        />
      ))}
    </g>
  );
}
