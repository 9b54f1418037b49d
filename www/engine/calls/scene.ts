// The calls behind the verdict and the pictures, which the small first engine answers.
import { type Options, orbitTable, type QuotientFigure, readText, Scene } from '../first/hamlift';
import { recent } from '../recent';
import { progress } from '../serve';

export interface SceneSpec {
  word: string;
  options: Options;
  /** The word is a path being drawn on the quotient. */
  sketch?: boolean;
}

// Frames should not read the word again, nor typing redo the layout.
const scenes = recent<SceneSpec, Scene>(3, (scene) => scene.free());
const layouts = recent<Options, QuotientFigure | undefined>(8);
const open = (spec: SceneSpec) =>
  scenes(spec, () => new Scene(spec.word, !!spec.sketch, spec.options, progress));

export const sceneCalls = {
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
  orbitTable,
  // One byte past the engine's limit is enough for it to refuse the file.
  readFile: async (file: File) => readText(new Uint8Array(await file.slice(0, 2 ** 26 + 1).arrayBuffer())),
};
