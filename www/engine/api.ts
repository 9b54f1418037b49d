// Every call that the page can make, and the lane that it runs in.
import type { SceneSpec, sceneCalls } from './calls/scene';
import type { WholeCalls } from './calls/whole';

type SceneCalls = ReturnType<typeof sceneCalls>;
type Api = SceneCalls & WholeCalls;

export type Method = keyof Api;
export type Args<M extends Method> = Parameters<Api[M]>;
export type Result<M extends Method> = Awaited<ReturnType<Api[M]>>;

/** The only lane that runs on the small first engine. */
export const SCENE = 'scene';

const OF_A_SCENE: Record<keyof SceneCalls, true> = {
  frames: true,
  makeMove: true,
  scene: true,
  spell: true,
  state: true,
};

/** The lane of every other scene, and the calls that only it answers. */
const LARGE_SCENE = 'large scene';
const OF_A_LARGE_SCENE: Method[] = ['exchange', 'firstLevel', 'states'];

/** These may take seconds, so each has a lane to itself. */
const SLOW: (keyof WholeCalls)[] = [
  'certificate',
  'classes',
  'compression',
  'cycle',
  'distances',
  'effort',
  'exportGraph',
  'find',
  'findInGraph',
  'locate',
  'prepare',
  'shortestWay',
  'smallBoards',
  'splice',
  'subgroups',
  'writeTable',
];

/** The first engine is built to be small and not fast, so it is not given a longer text than this. */
const MAX_FIRST = 30_000;

/** A definition that uses another, as the lines of a tower do. */
const NESTED = /=[^;\n]*[^LRV\d\W]/;

/** It also knows only the paper's board from its start, reads no generators of a subgroup, and draws no tower. */
function suitsFirst({ word, options }: SceneSpec) {
  const { board = 'cylinder:2x3', letters = 'blank', subgroup = 'K0', ...others } = options;
  const isPaper = board === 'cylinder:2x3' && letters === 'blank' && !Object.values(others).some(Boolean);
  return (
    isPaper && ['K0', 'K1', 'trivial'].includes(subgroup) && word.length <= MAX_FIRST && !NESTED.test(word)
  );
}

/** The calls of one lane run in turn, and lanes run side by side. */
export function laneOf(method: Method, args: unknown[]): string {
  if (method in OF_A_SCENE) return suitsFirst(args[0] as SceneSpec) ? SCENE : LARGE_SCENE;
  if (OF_A_LARGE_SCENE.includes(method)) return LARGE_SCENE;
  return SLOW.find((slow) => slow === method) ?? 'brief';
}
