// Where a level's pieces lie: on the rings that the level below lifts to, and on the one cycle that they make.
import { onCircle } from '../pictures/geometry';
import { type Band, covered, type Piece, ratio } from './odometer';

type Point = [number, number];

/** Part of a circle, in turns clockwise from its top. It may run either way. */
interface Arc {
  centre: Point;
  radius: number;
  from: number;
  to: number;
}

export interface Laid {
  piece: Piece;
  ring: number;
  apart: Arc;
  joined: Arc;
  /** The ring's edge that is taken out, just clockwise of the piece. */
  cut?: Arc;
}

const RADIUS = 240;
/** The room round a ring, as a part of its radius. */
const MARGIN = 1.3;
/** The length of a cut, and the least of a piece, where there is room: both are far too short to see. */
const CUT = 24;
const LEAST = 9;

export function pointOn({ centre, radius, from, to }: Arc, along: number): Point {
  const [x, y] = onCircle(from + (to - from) * along, radius);
  return [centre[0] + x, centre[1] + y];
}

export const lengthOf = ({ radius, from, to }: Arc) => 2 * Math.PI * radius * Math.abs(to - from);

/** A circle for each ring, with its area by its sheets, as large as they can be round the edge of the picture. */
function circles(rings: number[]) {
  if (rings.length === 1) return [{ centre: [0, 0] as Point, radius: RADIUS, bearing: 0.5 }];
  const radii = (scale: number) => rings.map((sheets) => scale * Math.sqrt(sheets));
  const turn = (radius: number) => Math.asin((MARGIN * radius) / (RADIUS - radius)) / Math.PI;
  const total = (scale: number) => radii(scale).reduce((sum, radius) => sum + turn(radius), 0);
  let scale = RADIUS / (1 + MARGIN) / Math.sqrt(Math.max(...rings)) - 0.01;
  while (total(scale) > 1) scale *= 0.98;
  let used = -turn(radii(scale)[0]) / 2;
  const placed = radii(scale).map((radius) => {
    const bearing = (used + turn(radius) / 2) / total(scale) - 0.125;
    used += turn(radius);
    return { centre: onCircle(bearing, RADIUS - radius), radius, bearing };
  });
  // The picture is a square, so a few rings can grow into its corners.
  const grown =
    RADIUS / Math.max(...placed.map(({ centre, radius }) => Math.max(...centre.map(Math.abs)) + radius));
  return placed.map(({ centre: [x, y], radius, bearing }) => ({
    centre: [grown * x, grown * y] as Point,
    radius: grown * radius,
    bearing,
  }));
}

/** Shares out a circle among pieces in this order, with a gap after some. Gives each one's turns. */
function spread(pieces: Piece[], isCut: boolean[], radius: number, start: number) {
  const round = 2 * Math.PI * radius;
  const cuts = isCut.filter(Boolean).length;
  const squeeze = Math.min(1, (0.5 * round) / (cuts * CUT + pieces.length * LEAST));
  const [gap, least] = [(squeeze * CUT) / round, (squeeze * LEAST) / round];
  const free = 1 - cuts * gap - pieces.length * least;
  const states = pieces.reduce((sum, { states }) => sum + states, 0n);
  let next = start;
  return pieces.map((piece, i) => {
    const from = next;
    const to = from + least + free * ratio(piece.states, states);
    next = to + (isCut[i] ? gap : 0);
    return { from, to, next };
  });
}

/** The pieces of a band that has rings, in the band's order. */
export function layRings({ pieces, rings }: Band): Laid[] {
  const spliced = pieces.map(({ splice }) => splice !== undefined);
  const cycle = spread(pieces, spliced, RADIUS, 0);
  const laid: Laid[] = [];
  let sheets = 0;
  circles(rings).forEach(({ centre, radius, bearing }, ring) => {
    const [firstSheet, endSheet] = [sheets, sheets + rings[ring]];
    sheets = endSheet;
    const members = pieces
      .map((piece, i) => ({ piece, i, sheet: piece.sheet ?? 0, low: covered(piece, piece.first ?? 0n)[0] }))
      .filter(({ sheet }) => firstSheet <= sheet && sheet < endSheet)
      .sort((a, b) => a.sheet - b.sheet || (a.low < b.low ? -1 : 1));
    // An edge of the ring is kept if the walk takes it, in either direction, and not as a splice.
    const runs = (i: number, backwards: boolean) =>
      pieces[i].states === 1n || pieces[i].backwards === backwards;
    const leadsTo = (a: number, b: number, backwards: boolean) =>
      (a + 1) % pieces.length === b && !spliced[a] && runs(a, backwards) && runs(b, backwards);
    const isCut = members.map(({ i }, place) => {
      const next = members[(place + 1) % members.length].i;
      return !leadsTo(i, next, false) && !leadsTo(next, i, true);
    });
    const own = members.map(({ piece }) => piece);
    // The first cut faces the middle of the picture, where the splices run.
    const facing = spread(own, isCut, radius, 0)[Math.max(0, isCut.indexOf(true))];
    const turns = spread(own, isCut, radius, bearing + 0.5 - (facing.to + facing.next) / 2);
    members.forEach(({ piece, i }, place) => {
      const { from, to, next } = turns[place];
      laid[i] = {
        piece,
        ring,
        apart: piece.backwards ? { centre, radius, from: to, to: from } : { centre, radius, from, to },
        joined: { centre: [0, 0], radius: RADIUS, from: cycle[i].from, to: cycle[i].to },
        cut: isCut[place] ? { centre, radius, from: to, to: next } : undefined,
      };
    });
  });
  return laid;
}
