// A twisty puzzle unfolded, so that every sticker can be painted.
import './shapes.css';
import type { Surface } from '../engine/pkg/hamlift';
import { bounds, polygon } from './geometry';
import { Spots } from './spots';
import { fillOf, inset, meanOf, schemeOf } from './stickers';

const SCALE = 100;

interface Props {
  surface: Surface;
  /** By patch, the face whose colour it has. */
  faces: readonly string[];
  onPatch(patch: number): void;
}

export function Net({ surface, faces, onPatch }: Props) {
  const scheme = schemeOf(surface);
  const outlines = surface.patches.map(({ net }) => net.map((corner) => corner.map((c) => c * SCALE)));
  const spots = surface.patches
    .map(({ face, place }, patch) => ({
      key: patch,
      at: meanOf(outlines[patch]),
      outline: polygon(outlines[patch]),
      label: `${face}${place + 1}, ${scheme[faces[patch]]}`,
      onPress: () => onPatch(patch),
    }))
    .filter(({ key }) => surface.patches[key].point !== undefined);
  const middleOf = (name: string) =>
    meanOf(outlines.filter((_, i) => surface.patches[i].face === name).flat());
  return (
    <div class="puzzle net">
      <div class="grid">
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
        <svg class="picture" viewBox={bounds(outlines.flat(), 6)} role="group" aria-label="The net">
          <path class="cube-body" d={outlines.map(polygon).join('')} />
          {outlines.map((outline, patch) => {
            const fill = fillOf(scheme[faces[patch]]);
            return (
              <path key={patch} class="stickers" d={polygon(inset(outline, 7))} fill={fill} stroke={fill} />
            );
          })}
          {Object.keys(scheme).map((name) => (
            <g key={name} class="cube-face" transform={`translate(${middleOf(name)}) scale(2)`}>
              <circle r="9" />
              <text y="4">{name}</text>
            </g>
          ))}
          <Spots spots={spots} radius={0} />
        </svg>
      </div>
    </div>
  );
}
