// A twisty puzzle from two opposite sides, so that every face shows. A turn is seen to happen.
import './shapes.css';
import { useMemo } from 'preact/hooks';
import type { Surface } from '../engine/pkg/hamlift';
import { useTween } from '../ui/tween';
import { polygon, TURN, xy } from './geometry';
import { type Colour, facesShown, fillOf, inset, meanOf, schemeOf } from './stickers';

type Vector = readonly number[];

/** The picture's units in one of the puzzle's. */
const SCALE = 100;

const dot = (p: Vector, q: Vector) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2];

/** Anticlockwise as seen from the end of `axis`, by Rodrigues' formula. */
function rotate(p: Vector, axis: Vector, turns: number) {
  const [cos, sin] = [Math.cos(TURN * turns), Math.sin(TURN * turns)];
  const cross = (i: number) => axis[(i + 1) % 3] * p[(i + 2) % 3] - axis[(i + 2) % 3] * p[(i + 1) % 3];
  return p.map((c, i) => c * cos + cross(i) * sin + axis[i] * dot(axis, p) * (1 - cos));
}

/** Right, down and towards the eye. */
type Camera = (p: Vector) => Vector;

/** From the front, above and to the right, and from just opposite. A pyramid shows two faces to each. */
function cameras({ puzzle }: Surface): Camera[] {
  const [yaw, pitch] = { pyraminx: [-0.15, 0.05], megaminx: [0, 0.074] }[puzzle] ?? [-0.105, 0.08];
  const turned = (p: Vector) => rotate(rotate(p, [0, 1, 0], yaw), [1, 0, 0], pitch);
  return [1, -1].map((side) => (p) => turned(p).map((c, axis) => SCALE * c * (axis === 1 ? -1 : side)));
}

/** A camera that sees the puzzle turned about an axis. It is linear, so three points settle it. */
function after(camera: Camera, axis: Vector, turns: number): Camera {
  const [a, b, c] = [0, 1, 2].map((i) => camera(rotate([+(i === 0), +(i === 1), +(i === 2)], axis, turns)));
  return ([x, y, z]) => [x * a[0] + y * b[0] + z * c[0], x * a[1] + y * b[1] + z * c[1]];
}

/** Positive if the way from p by q to r turns clockwise on the screen. */
const bend = (p: Vector, q: Vector, r: Vector) =>
  (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);

const facesUs = (corners: Vector[]) =>
  corners.slice(2).reduce((area, corner, i) => area + bend(corners[0], corners[i + 1], corner), 0) > 1;

/** The convex hull, by Andrew's monotone chain. */
function hull(points: Vector[]) {
  const half = (sorted: Vector[]) => {
    const chain: Vector[] = [];
    for (const point of sorted) {
      while (chain.length > 1 && bend(chain[chain.length - 2], chain[chain.length - 1], point) <= 0)
        chain.pop();
      chain.push(point);
    }
    return chain;
  };
  const sorted = points.toSorted((p, q) => p[0] - q[0] || p[1] - q[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** A patch, ready to draw. */
interface Facelet {
  face: string;
  centre: Vector;
  outline: Vector[];
  sticker: Vector[];
}

/** Facelets, by number, that move as one. They bound a convex solid. */
interface Block {
  facelets: number[];
  turns: number;
}

interface Props {
  surface: Surface;
  /** The sticker at each point, from 1. */
  tiles: readonly number[];
  /** The only stickers to show in colour. */
  watched?: readonly number[];
  /** The turn that led here from the state shown before, such as U'. */
  twist?: string;
  /** How long it takes, in ms. */
  pace?: number;
}

export default function Twisty({ surface, tiles, watched, twist, pace = 200 }: Props) {
  const { facelets, views, half, viewBox } = useMemo(() => prepare(surface), [surface]);
  const target = useMemo(() => [0], [tiles.join()]);
  const turn = surface.twists.find(({ name }) => name === twist?.replace("'", ''));
  // A turn that is over in a frame or two would only flicker.
  const left = useTween(target, pace > 30 ? 1.3 * pace : 0, () => turn && [1])[0];

  const scheme = schemeOf(surface);
  const colours = facesShown(surface, tiles).map((face, patch): Colour => {
    const { point } = surface.patches[patch];
    return watched && point !== undefined && !watched.includes(tiles[point]) ? 'unwatched' : scheme[face];
  });

  // The new state, with its layer turned back by what is left of the move.
  const moving = left ? turn : undefined;
  const axis = moving?.axis ?? [0, 0, 1];
  const between = (low: number, high: number, turns = 0): Block => ({
    facelets: facelets.flatMap(({ centre }, i) =>
      low < dot(centre, axis) && dot(centre, axis) < high ? i : [],
    ),
    turns,
  });
  const blocks = moving
    ? [
        between(-Infinity, moving.from),
        between(moving.from, moving.to, (twist?.endsWith("'") ? -left : left) / moving.order),
        between(moving.to, Infinity),
      ].filter(({ facelets }) => facelets.length > 0)
    : [between(-Infinity, Infinity)];

  const listed = (name: string) =>
    `${name}: ${colours.filter((_, i) => facelets[i].face === name).join(' ')}`;
  return (
    <div class="puzzle cube" data-tiles={tiles.join(' ')} data-turning={moving && twist}>
      {views.map(({ camera, faces }, side) => (
        <div key={side} class="grid">
          <svg
            class="picture"
            viewBox={viewBox}
            role="img"
            aria-label={faces.map(({ name }) => listed(name)).join('; ')}
          >
            {(camera(axis)[2] > 0 ? blocks : blocks.toReversed()).map((block, i) => (
              <Solid key={i} {...{ block, facelets, colours }} camera={after(camera, axis, block.turns)} />
            ))}
            {faces.map(({ name, at }) => (
              <g
                key={name}
                class="cube-face"
                transform={`translate(${xy(at[0], at[1])}) scale(${half / 110})`}
              >
                <circle r="9" />
                <text y="4">{name}</text>
              </g>
            ))}
          </svg>
        </div>
      ))}
    </div>
  );
}

const reachOf = ({ patches }: Surface) =>
  Math.max(...patches.flatMap(({ outline }) => outline.map((corner) => Math.hypot(...corner))));

/** All that does not change from move to move. */
function prepare(surface: Surface) {
  const facelets: Facelet[] = surface.patches.map(({ face, outline }) => ({
    face,
    centre: meanOf(outline),
    outline,
    sticker: inset(outline, 0.07),
  }));
  const views = cameras(surface).map((camera) => {
    const faces = Object.keys(schemeOf(surface)).map((name) => {
      const own = facelets.filter(({ face }) => face === name);
      return { name, at: camera(meanOf(own.map(({ centre }) => centre))) };
    });
    return { camera, faces: faces.filter(({ at }) => at[2] > 0) };
  });
  const half = 1.02 * SCALE * reachOf(surface);
  return { facelets, views, half, viewBox: `${xy(-half, -half)} ${xy(2 * half, 2 * half)}` };
}

interface SolidProps {
  block: Block;
  facelets: Facelet[];
  colours: Colour[];
  camera: Camera;
}

/** A block's body, and one path for each colour of the stickers that face the camera. */
function Solid({ block, facelets, colours, camera }: SolidProps) {
  const paths = new Map<Colour, string>();
  for (const i of block.facelets) {
    const corners = facelets[i].sticker.map(camera);
    if (facesUs(corners)) paths.set(colours[i], (paths.get(colours[i]) ?? '') + polygon(corners));
  }
  const body = hull(block.facelets.flatMap((i) => facelets[i].outline.map(camera)));
  return (
    <>
      <path class="cube-body" d={polygon(body)} />
      {[...paths].map(([colour, path], i) => (
        <path key={i} class="stickers" d={path} fill={fillOf(colour)} stroke={fillOf(colour)} />
      ))}
    </>
  );
}
