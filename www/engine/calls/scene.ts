// The calls behind the verdict and the pictures. Both builds of the engine answer them.

import type { GridShape } from '../../puzzle/names';
import type { Scene } from '../first/hamlift';
import type { BoardFigure, Options, QuotientFigure, Surface } from '../pkg/hamlift';
import { recent } from '../recent';

export interface SceneSpec {
  word: string;
  options: Options;
  /** The word is a path being drawn on the quotient. */
  sketch?: boolean;
}

/** What a state is drawn on, where the first engine's rectangles will not do. */
export interface Shape {
  grid?: GridShape;
  figure?: BoardFigure;
  surface?: Surface;
}

/** Keeps the last few scenes that `read` has made, so that no frame reads the word again. */
export function keeping<S extends Scene>(read: (spec: SceneSpec) => S) {
  const scenes = recent<SceneSpec, S>(3, (scene) => scene.free());
  return (spec: SceneSpec) => scenes(spec, () => read(spec));
}

export function sceneCalls<S extends Scene>(
  open: (spec: SceneSpec) => S,
  shapeOf?: (scene: S, options: Options) => Shape,
) {
  // Typing should not redo the layout.
  const layouts = recent<Options, QuotientFigure | undefined>(8);
  return {
    scene(spec: SceneSpec) {
      const scene = open(spec);
      const summary = scene.summary();
      const quotient = layouts({ ...spec.options, subgroup: summary.subgroup }, () => scene.quotient());
      const [cover, tower] = [scene.cover(), scene.tower()];
      return {
        spec,
        summary,
        ...((summary.board ? { grid: summary.board } : shapeOf?.(scene, spec.options)) as Shape),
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
    /** The tiles of each state of the walk. A cycle has its first only once. */
    states(spec: SceneSpec) {
      const scene = open(spec);
      const states = scene.frames('0', Number(scene.summary().length) + 1).map(({ state }) => state.tiles);
      return String(states[0]) === String(states.at(-1)) ? states.slice(0, -1) : states;
    },
    firstLevel: (spec: SceneSpec) => open(spec).firstLevel(),
    state: (spec: SceneSpec, rank: number) => open(spec).state(rank),
    exchange(before: SceneSpec, after: SceneSpec) {
      const scene = open(before);
      const exchange = scene.exchange(open(after));
      const named = (edges: number[][]) =>
        edges.map((edge) => edge.map((rank) => scene.state(rank)?.name ?? ''));
      return (
        exchange && { ...exchange, names: { removed: named(exchange.removed), added: named(exchange.added) } }
      );
    },
    spell: (spec: SceneSpec, compact: boolean) => open(spec).spell(compact),

    makeMove: (spec: SceneSpec, letter: string, at?: string) => open(spec).makeMove(spec.word, letter, at),
  };
}
