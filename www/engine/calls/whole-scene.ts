// The calls about a scene that the first screen does not need.
import { gridOf } from '../../puzzle/names';
import { type Options, Scene } from '../pkg/hamlift';
import { progress } from '../serve';
import { boardCalls } from './boards';
import { type Extras, keeping, type SceneSpec } from './scene';

export const openScene = keeping(({ word, sketch, options }) => new Scene(word, !!sketch, options, progress));

export function extrasOf(scene: Scene, options: Options): Extras {
  const tower = scene.tower();
  if (options.group) return { tower, surface: scene.surface(), stickers: scene.stickers() };
  const grid = gridOf(options.board ?? '');
  return { tower, grid, figure: grid ? undefined : boardCalls.boardOf(options) };
}

export const wholeSceneCalls = {
  /** The tiles of each state of the walk. A cycle has its first only once. */
  states(spec: SceneSpec) {
    const scene = openScene(spec);
    const states = scene.frames('0', Number(scene.summary().length) + 1).map(({ state }) => state.tiles);
    return String(states[0]) === String(states.at(-1)) ? states.slice(0, -1) : states;
  },
  firstLevel: (spec: SceneSpec) => openScene(spec).firstLevel(),
  exchange(before: SceneSpec, after: SceneSpec) {
    const scene = openScene(before);
    const exchange = scene.exchange(openScene(after));
    const named = (edges: number[][]) =>
      edges.map((edge) => edge.map((rank) => scene.state(rank)?.name ?? ''));
    return (
      exchange && { ...exchange, names: { removed: named(exchange.removed), added: named(exchange.added) } }
    );
  },
};
