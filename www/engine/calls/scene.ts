// The calls behind the verdict and the pictures. Both builds of the engine answer them.
import type { Scene } from '../first/hamlift';
import type { Options, QuotientFigure } from '../pkg/hamlift';
import { recent } from '../recent';

export interface SceneSpec {
  word: string;
  options: Options;
  /** The word is a path being drawn on the quotient. */
  sketch?: boolean;
}

export function sceneCalls(read: (spec: SceneSpec) => Scene) {
  // Frames should not read the word again, nor typing redo the layout.
  const scenes = recent<SceneSpec, Scene>(3, (scene) => scene.free());
  const layouts = recent<Options, QuotientFigure | undefined>(8);
  const open = (spec: SceneSpec) => scenes(spec, () => read(spec));
  return {
    scene(spec: SceneSpec) {
      const scene = open(spec);
      const summary = scene.summary();
      const quotient = layouts({ ...spec.options, subgroup: summary.subgroup }, () => scene.quotient());
      const [cover, tower] = [scene.cover(), scene.tower()];
      return {
        spec,
        summary,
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
