// A board on any graph: its cells are wells, its edges the channels between them, and its tiles discs.
import './shapes.css';
import { useMemo } from 'preact/hooks';
import type { Blame, BoardFigure } from '../engine/pkg/hamlift';
import { classes } from '../ui/controls';
import { useTween } from '../ui/tween';
import { channels, scaled } from './channels';
import { bounds, cross, xy } from './geometry';
import { lookClasses, usePieces } from './pieces';
import type { PuzzleProps } from './placed';
import { Spots } from './spots';

export const WELL = 33;

/** A view box round a board, and round any further points. */
export function frameOf(figure: BoardFigure, further: number[][] = []) {
  const middles = channels(figure).flatMap(({ marks }) => marks);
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

export function Tray({ figure, blame }: Pick<BodyProps, 'figure' | 'blame'>) {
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
      {all.map(({ ends, marks, letter }) =>
        marks.map((at) =>
          isBlamed(ends) ? (
            <path key={`${ends} ${at}`} class="edge barred" d={cross(at, 8)} />
          ) : (
            letter && (
              <text key={`${ends} ${at}`} class="glue" x={at[0]} y={at[1] + 7}>
                {letter}
              </text>
            )
          ),
        ),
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
