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
  exchange: true,
  firstLevel: true,
  frames: true,
  makeMove: true,
  scene: true,
  spell: true,
  state: true,
  states: true,
};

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

/** It also knows only cylinders and tori from the paper's start, and reads no generators of a subgroup. */
function suitsFirst({ word, options }: SceneSpec) {
  const { board = 'cylinder:', letters: _, subgroup = 'K0', ...others } = options;
  const isPlain = /^(cylinder|torus):/.test(board) && !Object.values(others).some(Boolean);
  return isPlain && ['K0', 'K1', 'trivial'].includes(subgroup) && word.length <= MAX_FIRST;
}

/** The calls of one lane run in turn, and lanes run side by side. */
export function laneOf(method: Method, args: unknown[]): string {
  if (!(method in OF_A_SCENE)) return SLOW.find((slow) => slow === method) ?? 'brief';
  const specs = args.filter((arg) => typeof arg === 'object') as SceneSpec[];
  return specs.every(suitsFirst) ? SCENE : 'large scene';
}
