// Where the bands lie, in pixels. The whole word is at the top, and the first level at the foot.
import { type Band, ratio, share } from './odometer';

/** The part of a band that is in view. */
export interface View {
  from: bigint;
  span: bigint;
}

export const MIN_PITCH = 19;
const MAX_PITCH = 66;
/** Room for the names on the left, the counts on the right, and the marks above the top band. */
const LEFT = 74;
const RIGHT = 62;
const TOP = 9;

export class Row {
  readonly band: Band;
  readonly view: View;
  readonly left = LEFT;
  readonly right: number;
  readonly top: number;
  readonly height: number;
  /** From one band to the next. */
  readonly pitch: number;

  constructor(band: Band, view: View, width: number, slot: number, pitch: number) {
    this.band = band;
    this.view = view;
    this.right = width - RIGHT;
    this.pitch = pitch;
    this.height = Math.round(Math.min(28, 0.54 * pitch));
    this.top = Math.round(slot + (pitch - this.height) / 2);
  }

  get bottom() {
    return this.top + this.height;
  }

  get middle() {
    return this.top + this.height / 2;
  }

  /** The width of one state. */
  get cell() {
    return (this.right - this.left) / Number(this.view.span);
  }

  /** Where a state begins, or the nearer end of the band if it is out of view. */
  x(place: bigint) {
    const { from, span } = this.view;
    return this.left + (this.right - this.left) * Math.max(0, Math.min(1, ratio(place - from, span)));
  }

  /** The middle of a state. The first band shows moves, and its states lie between them. */
  centre(place: bigint) {
    if (this.band.pieces.length === 0) return this.x(place);
    return (this.x(place) + this.x(place + 1n)) / 2;
  }

  shows(place: bigint) {
    return this.view.from <= place && place <= this.view.from + this.view.span;
  }

  /** The state at `x`, which may lie past either end. */
  placeAt(x: number) {
    return this.view.from + share((x - this.left) / (this.right - this.left), this.view.span);
  }
}

/** The rows by level, and the height of them all, which is more than `height` if they do not fit. */
export function layRows(bands: Band[], views: View[], width: number, height: number) {
  const pitch = Math.max(MIN_PITCH, Math.min(MAX_PITCH, (height - TOP) / bands.length));
  const top = TOP + Math.max(0, height - TOP - pitch * bands.length) / 2;
  const slot = (level: number) => top + pitch * (bands.length - 1 - level);
  return {
    rows: bands.map((band, level) => new Row(band, views[level], width, slot(level), pitch)),
    height: Math.max(height, TOP + pitch * bands.length),
  };
}
