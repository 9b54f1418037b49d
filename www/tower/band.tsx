// One band as it stands still: its pieces, its splices, and what is written at its ends.
import { classes } from '../ui/controls';
import { range } from '../ui/format';
import { briefly, sheetColour } from './names';
import { type Piece, ratio } from './odometer';
import type { Row } from './rows';

/** States are ruled off once each has this many pixels. */
const RULED = 4;

interface Props {
  row: Row;
  /** The pieces that this level adds to those watched. */
  added: string[];
  /** The moves of the first band. */
  letters?: string[];
  /** The places of the moves at which the word fails. */
  faults: bigint[];
}

export function BandPicture({ row, added, letters, faults }: Props) {
  const { band, view, left, right, top, height, middle } = row;
  const zoomed = view.span < band.moves;
  const fault = (place: bigint) => `M${row.centre(place).toFixed(1)} ${top - 3}v${height + 6}`;
  return (
    <>
      <text class="band-name" x="8" y={middle + 3.5}>
        {band.name.length > 4 ? `${band.name.slice(0, 3)}…` : band.name}
      </text>
      <text class="band-added" x={left - 7} y={middle + 3.5} font-size={added[0]?.length > 2 ? 8.5 : 10.5}>
        {added.length > 0 && `${letters ? '' : '+'}${added[0]}${added.length > 1 ? '…' : ''}`}
      </text>
      <rect class="band-bed" x={left} y={top} width={right - left} height={height} rx="2" />
      {letters ? <Moves row={row} letters={letters} /> : <Pieces row={row} />}
      {faults.length > 0 && (
        <path
          class="band-fault"
          d={faults
            .filter((place) => row.shows(place))
            .map(fault)
            .join('')}
        />
      )}
      {zoomed && (
        <path
          class="band-window"
          d={`M${left + (right - left) * ratio(view.from, band.moves)} ${row.bottom + 3}h${(right - left) * ratio(view.span, band.moves) + 0.1}`}
        />
      )}
      <text class={classes('band-count', zoomed && 'zoomed')} x={right + 7} y={middle + 3.5}>
        {briefly(view.span)}
      </text>
    </>
  );
}

function Moves({ row, letters }: { row: Row; letters: string[] }) {
  const { view, cell, left, right, top, height, middle } = row;
  const shown = cell >= RULED ? letters.slice(Number(view.from), Number(view.from + view.span)) : [];
  return (
    <>
      <rect class="band-moves" x={left} y={top} width={right - left} height={height} rx="2" />
      <Rules row={row} />
      {cell < RULED && (
        <text class="band-note" x={(left + right) / 2} y={middle + 3.3}>
          plain moves{letters.length > 0 && ': zoom in to read them'}
        </text>
      )}
      {shown.map(
        (letter, i) =>
          cell > 6 * letter.length + 1 && (
            <text key={i} class="band-letter" x={(left + (i + 0.5) * cell).toFixed(1)} y={middle + 3.3}>
              {letter}
            </text>
          ),
      )}
    </>
  );
}

function Rules({ row: { view, cell, left, top, height } }: { row: Row }) {
  if (cell < RULED) return null;
  const rules = range(Number(view.span) - 1).map(
    (i) => `M${(left + (i + 1) * cell).toFixed(1)} ${top}v${height}`,
  );
  return <path class="band-rules" d={rules.join('')} />;
}

function Pieces({ row }: { row: Row }) {
  const { band, top, height, middle } = row;
  let drawnTo = 0;
  const shown = band.pieces.flatMap((piece) => {
    const [from, to] = [row.x(piece.start), row.x(piece.start + piece.states)];
    // Of those that share a pixel, one is drawn.
    if (to <= row.left || from >= row.right || to < drawnTo + 0.5) return [];
    drawnTo = to;
    return [{ piece, from, to }];
  });
  const joints = band.pieces.filter(({ splice, start, states }) => splice && row.shows(start + states));
  const splices = new Set(joints.map(({ start, states }) => Math.round(2 * row.x(start + states)) / 2));
  const size = Math.min(3, height / 6);
  return (
    <>
      {shown.map(({ piece, from, to }, i) => (
        <path
          key={i}
          class={piece.first === undefined ? 'band-moves' : undefined}
          d={outline(row, piece, from, to)}
          fill={sheetColour(piece.sheet, band.sheets)}
        />
      ))}
      <Rules row={row} />
      {shown.map(
        ({ piece: { sheet, backwards }, from, to }, i) =>
          sheet !== undefined &&
          to - from > 17 && (
            <text
              key={i}
              class="band-sheet"
              x={((from + to) / 2 + (backwards ? 1.5 : -1.5)).toFixed(1)}
              y={middle + 3.1}
              stroke={sheetColour(sheet, band.sheets)}
            >
              {sheet + 1}
            </text>
          ),
      )}
      <path
        class="band-splices"
        d={[...splices].map((x) => `M${x} ${top - 0.5}l${-size} ${-1.7 * size}h${2 * size}z`).join('')}
      />
    </>
  );
}

/** An arrow, which points the way that the piece runs along the band below. */
function outline({ top, height, cell }: Row, { backwards, first }: Piece, from: number, to: number) {
  const gap = Math.min(0.5, (to - from) / 6);
  const [tail, head] = backwards ? [to - gap, from + gap] : [from + gap, to - gap];
  const point = first === undefined ? 0 : Math.min(0.4 * height, 0.6 * (to - from), cell < RULED ? 9 : cell);
  const neck = backwards ? head + point : head - point;
  const [t, n, h] = [tail, neck, head].map((x) => x.toFixed(1));
  return `M${t} ${top}H${n}L${h} ${top + height / 2}L${n} ${top + height}H${t}z`;
}
