// A cube from two opposite corners, so that every face shows. A turn is seen to happen.
import './tower.css';
import { useMemo } from 'preact/hooks';
import type { Sticker } from '../engine/pkg/hamlift';
import { TURN, xy } from '../pictures/geometry';
import { useTween } from '../ui/tween';

type Vector = readonly number[];

const FACES: Record<string, { normal: Vector; colour: string; fill: string }> = {
  U: { normal: [0, 1, 0], colour: 'white', fill: '#fafaf7' },
  F: { normal: [0, 0, 1], colour: 'green', fill: '#17b35b' },
  R: { normal: [1, 0, 0], colour: 'red', fill: '#e3262f' },
  D: { normal: [0, -1, 0], colour: 'yellow', fill: '#ffdc1f' },
  B: { normal: [0, 0, -1], colour: 'blue', fill: '#1f6fe5' },
  L: { normal: [-1, 0, 0], colour: 'orange', fill: '#ff8a1a' },
};
const UNWATCHED = '#565c6b';

const dot = (p: Vector, q: Vector) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
const cross = (p: Vector, q: Vector) =>
  [0, 1, 2].map((i) => p[(i + 1) % 3] * q[(i + 2) % 3] - p[(i + 2) % 3] * q[(i + 1) % 3]);
const times = (p: Vector, by: number) => p.map((c) => c * by);
const sum = (...terms: Vector[]) => [0, 1, 2].map((i) => terms.reduce((all, p) => all + p[i], 0));

/** Anticlockwise as seen from the end of `axis`, by Rodrigues' formula. */
function rotate(p: Vector, axis: Vector, turns: number) {
  const [cos, sin] = [Math.cos(TURN * turns), Math.sin(TURN * turns)];
  return sum(times(p, cos), times(cross(axis, p), sin), times(axis, dot(axis, p) * (1 - cos)));
}

/** Two directions along a face. */
const sides = ([x, y, z]: Vector) => [
  [y, z, x],
  [z, x, y],
];

/** Right, down and towards the eye: from the front, above and to the right, or from just opposite. */
function project(p: Vector, behind: boolean) {
  const [x, y, z] = rotate(rotate(p, FACES.U.normal, -0.105), FACES.R.normal, 0.08);
  return behind ? [-x, -y, -z] : [x, -y, z];
}

interface Patch {
  centre: Vector;
  normal: Vector;
  fill: string;
}

/** A box of whole layers, turned about its axis. The cube runs from −1 to 1. */
interface Block {
  from: number;
  to: number;
  turns: number;
}

interface Props {
  stickers: Sticker[];
  /** The sticker at each place, from 1. */
  tiles: readonly number[];
  /** The only stickers to show in colour. */
  watched?: readonly number[];
  /** The turn that led here from the state shown before, such as U'. */
  twist?: string;
  /** How long it takes, in ms. */
  pace?: number;
}

export function Cube({ stickers, tiles, watched, twist, pace = 200 }: Props) {
  const size = stickers.length === 24 ? 2 : 3;
  const target = useMemo(() => [0], [tiles.join()]);
  const left = useTween(target, 1.3 * pace, () => (twist ? [1] : undefined))[0];
  const axis = FACES[twist?.[0] ?? 'U'].normal;
  const cut = 1 - 2 / size;
  // The new state, with its layer turned back by what is left of the move.
  const layer = { from: cut, to: 1, turns: (twist?.endsWith("'") ? -left : left) / 4 };
  const blocks = left ? [{ from: -1, to: cut, turns: 0 }, layer] : [{ from: -1, to: 1, turns: 0 }];

  const faceAt = (place: number) => FACES[stickers[tiles[place] - 1].face];
  const patches: Patch[] = stickers.map(({ face, beside }, place) => ({
    centre: sum(FACES[face].normal, ...beside.map((other) => times(FACES[other].normal, 1 - 1 / size))),
    normal: FACES[face].normal,
    fill: watched && !watched.includes(tiles[place]) ? UNWATCHED : faceAt(place).fill,
  }));
  if (size === 3) patches.push(...Object.values(FACES).map((face) => ({ ...face, centre: face.normal })));

  const colours = (name: string) =>
    stickers.flatMap(({ face }, place) => (face === name ? faceAt(place).colour : [])).join(' ');
  const view = (names: string[], behind: boolean) => (
    <div class="grid">
      <svg
        class="picture"
        viewBox="-1.76 -1.76 3.52 3.52"
        role="img"
        aria-label={names.map((name) => `${name}: ${colours(name)}`).join('; ')}
      >
        {(project(axis, behind)[2] > 0 ? blocks : blocks.toReversed()).map((block, i) => (
          <Solid key={i} {...{ block, axis, patches, behind }} half={1 / size} />
        ))}
        {names.map((name) => {
          const [x, y] = project(FACES[name].normal, behind);
          return (
            <g key={name} class="cube-face" transform={`translate(${xy(x, y)}) scale(0.02)`}>
              {size === 2 && <circle r="11" />}
              <text y="4.6">{name}</text>
            </g>
          );
        })}
      </svg>
    </div>
  );
  return (
    <div class="puzzle cube" data-tiles={tiles.join(' ')} data-turning={left ? twist : undefined}>
      {view(['U', 'F', 'R'], false)}
      {view(['D', 'B', 'L'], true)}
    </div>
  );
}

interface SolidProps {
  block: Block;
  axis: Vector;
  patches: Patch[];
  behind: boolean;
  /** Half the side of a sticker's cell. */
  half: number;
}

function Solid({ block: { from, to, turns }, axis, patches, behind, half }: SolidProps) {
  const seen = (p: Vector) => project(rotate(p, axis, turns), behind);
  const faces = (normal: Vector) => seen(normal)[2] > 0.001;
  // Each corner of the whole cube, moved along the axis to the block's end.
  const cut = (p: Vector) => sum(p, times(axis, (dot(p, axis) > 0 ? to : from) - dot(p, axis)));
  const outline = (normal: Vector) => {
    const [u, v] = sides(normal);
    const corners = [sum(u, v), sum(u, times(v, -1))].flatMap((p) => [p, times(p, -1)]);
    const points = [0, 2, 1, 3].map((i) => seen(cut(sum(normal, corners[i]))));
    return `M${points.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}Z`;
  };
  const normals = Object.values(FACES).map(({ normal }) => normal);
  const own = patches.filter(({ centre, normal }) => {
    const depth = dot(centre, axis) - dot(normal, axis) * half;
    return from < depth && depth < to && faces(normal);
  });
  return (
    <>
      <path class="cube-body" d={normals.filter(faces).map(outline).join('')} />
      {own.map(({ centre, normal, fill }, i) => {
        const [u, v, c] = [...sides(normal).map((side) => times(side, 0.87 * half)), centre].map(seen);
        const matrix = [u[0], u[1], v[0], v[1], c[0], c[1]].map((n) => n.toFixed(3));
        return (
          <rect
            key={i}
            x="-1"
            y="-1"
            width="2"
            height="2"
            rx="0.3"
            fill={fill}
            transform={`matrix(${matrix})`}
          />
        );
      })}
    </>
  );
}
