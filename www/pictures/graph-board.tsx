// A board on any graph: its cells are wells, its edges the channels between them, and its tiles discs.
import './shapes.css';
import { useMemo } from 'preact/hooks';
import type { Blame, BoardFigure } from '../engine/pkg/hamlift';
import { classes } from '../ui/controls';
import { useTween } from '../ui/tween';
import { bounds, cross, xy } from './geometry';
import { lookClasses, usePieces } from './pieces';
import type { PuzzleProps } from './placed';
import { Spots } from './spots';

/** The picture's units in one of the figure's. */
export const UNIT = 100;
export const WELL = 33;

/** Each edge's path and its middle. An edge that would run through a cell bows away from the board's centre. */
export function channels({ places, edges }: BoardFigure) {
  const centre = [0, 1].map((axis) => places.reduce((sum, at) => sum + at[axis], 0) / places.length);
  return edges.map(([a, b]) => {
    const [[px, py], [qx, qy]] = [places[a], places[b]];
    const length = Math.hypot(qx - px, qy - py) || 1;
    const [ux, uy] = [(qx - px) / length, (qy - py) / length];
    const aside = ([x, y]: number[]) => (y - py) * ux - (x - px) * uy;
    const along = ([x, y]: number[]) => (x - px) * ux + (y - py) * uy;
    const grazed = places.filter(
      (at) => along(at) > 0.3 && along(at) < length - 0.3 && Math.abs(aside(at)) < 0.4,
    );
    const bow = grazed.length === 0 ? 0 : (aside(centre) > 0 ? -1 : 1) * (0.48 + 0.06 * length);
    const middle = [(px + qx) / 2 - uy * bow, (py + qy) / 2 + ux * bow].map((c) => c * UNIT);
    // A cubic whose control points stand 4/3 of the bow aside passes through the middle.
    const control = (t: number) =>
      xy((px + (qx - px) * t - (uy * bow * 4) / 3) * UNIT, (py + (qy - py) * t + (ux * bow * 4) / 3) * UNIT);
    const path = `M${xy(px * UNIT, py * UNIT)}C${control(0.15)} ${control(0.85)} ${xy(qx * UNIT, qy * UNIT)}`;
    return { ends: [a, b], path, middle, bowed: bow !== 0 };
  });
}

export const scaled = (at: readonly number[]) => at.map((c) => c * UNIT);

/** A view box round a board, and round any further points. */
export function frameOf(figure: BoardFigure, further: number[][] = []) {
  const middles = channels(figure).map(({ middle }) => middle);
  return bounds([...figure.places.map(scaled), ...middles, ...further], WELL + 12);
}

interface BodyProps extends Pick<PuzzleProps, 'tiles' | 'marked' | 'dimmed' | 'pace'> {
  figure: BoardFigure;
  blame?: Blame;
}

/** The board and its tiles, for an SVG element. */
export function BoardBody({ figure, tiles, blame, pace = 200, ...emphasis }: BodyProps) {
  const pieces = usePieces(tiles);
  const target = useMemo(
    () => pieces.cellOf.flatMap((cell) => scaled(figure.places[cell])),
    [pieces, figure],
  );
  const at = useTween(target, pace);
  const tray = useMemo(() => <Tray figure={figure} blame={blame} />, [figure, blame]);
  return (
    <>
      {tray}
      {pieces.looks.map(
        (look, piece) =>
          look > 0 && (
            <g
              key={piece}
              class={classes('tile', lookClasses(look, pieces, emphasis))}
              transform={`translate(${xy(at[2 * piece], at[2 * piece + 1])})`}
            >
              <circle r={WELL - 5} />
              <text y="11" font-size="32">
                {look}
              </text>
            </g>
          ),
      )}
    </>
  );
}

function Tray({ figure, blame }: Pick<BodyProps, 'figure' | 'blame'>) {
  const isBlamed = (ends: number[]) =>
    !!blame?.edges?.some((edge) => ends.every((end) => edge.includes(end)));
  const all = channels(figure);
  return (
    <>
      {all.map(({ ends, path }) => (
        <g key={String(ends)} class={classes('channel edge', isBlamed(ends) && 'blamed')}>
          <path d={path} />
          <path d={path} />
        </g>
      ))}
      {all.map(
        ({ ends, middle }) =>
          isBlamed(ends) && <path key={String(ends)} class="edge barred" d={cross(middle, 8)} />,
      )}
      {figure.places.map((place, cell) => {
        const [cx, cy] = scaled(place);
        const isCrowded = blame?.cells?.includes(cell);
        return <circle key={cell} class={classes('well', isCrowded && 'blamed')} {...{ cx, cy }} r={WELL} />;
      })}
    </>
  );
}

type Props = BodyProps & Pick<PuzzleProps, 'onTile' | 'active'>;

export default function GraphBoard({ onTile, active, ...body }: Props) {
  const { figure, tiles } = body;
  const viewBox = useMemo(() => frameOf(figure), [figure]);
  const spots = figure.places
    .map((place, cell) => ({
      key: cell,
      at: scaled(place),
      label: tiles[cell] ? `Tile ${tiles[cell]}` : 'Blank',
      onPress: () => onTile?.(cell),
    }))
    .filter(({ key }) => active?.includes(key) ?? true);
  const listed = Array.prototype.join.call(tiles, ' ');
  return (
    <div class="puzzle graph-board" data-tiles={listed}>
      <div class="grid">
        <svg
          class="picture"
          viewBox={viewBox}
          role={onTile ? 'group' : 'img'}
          aria-label={`The board: ${listed}`}
        >
          <BoardBody {...body} />
          {onTile && <Spots spots={spots} radius={WELL} />}
        </svg>
      </div>
    </div>
  );
}
