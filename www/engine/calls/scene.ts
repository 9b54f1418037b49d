// The calls behind the verdict and the pictures. Both builds of the engine answer them.

import type { GridShape } from '../../puzzle/names';
import type { Scene } from '../first/hamlift';
import type { BoardFigure, Options, QuotientFigure, Sticker, Surface, TowerFigure } from '../pkg/hamlift';
import { recent } from '../recent';

export interface SceneSpec {
  word: string;
  options: Options;
  /** The word is a path being drawn on the quotient. */
  sketch?: boolean;
}

/** What only the whole engine can say of a scene. */
export interface Extras {
  /** What a state is drawn on, if not the summary's board. */
  grid?: GridShape;
  figure?: BoardFigure;
  surface?: Surface;
  stickers?: Sticker[];
  tower?: TowerFigure;
}

/** Keeps the last few scenes that `read` has made, so that no frame reads the word again. */
export function keeping<S extends Scene>(read: (spec: SceneSpec) => S) {
  const scenes = recent<SceneSpec, S>(3, (scene) => scene.free());
  return (spec: SceneSpec) => scenes(spec, () => read(spec));
}

export function sceneCalls<S extends Scene>(
  open: (spec: SceneSpec) => S,
  extrasOf?: (scene: S, options: Options) => Extras,
) {
  // Typing should not redo the layout.
  const layouts = recent<Options, QuotientFigure | undefined>(8);
  return {
    scene(spec: SceneSpec) {
      const scene = open(spec);
      const summary = scene.summary();
      const quotient = layouts({ ...spec.options, subgroup: summary.subgroup }, () => scene.quotient());
      const cover = scene.cover();
      const { tower, grid = summary.board, ...shape }: Extras = extrasOf?.(scene, spec.options) ?? {};
      return {
        spec,
        summary,
        grid: grid as Extras['grid'],
        ...shape,
        quotient,
        walk: scene.walk(),
        cover,
        // A word that merely uses a name or two, as the paper's do, is better told by its quotient.
        tower: tower && (tower.bands.length > 2 || !(cover ?? quotient)) ? tower : undefined,
        start: scene.frames('0', 1)[0],
        end: scene.frames(String(summary.length), 1)[0],
      };
    },
    frames: (spec: SceneSpec, first: string, count: number) => open(spec).frames(first, count),
    state: (spec: SceneSpec, rank: number) => open(spec).state(rank),
    spell: (spec: SceneSpec, compact: boolean) => open(spec).spell(compact),
    makeMove: (spec: SceneSpec, letter: string, at?: string) => open(spec).makeMove(spec.word, letter, at),
  };
}
