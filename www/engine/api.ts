// Every call that the page can make, and the lane that it runs in.
import type { SceneSpec, sceneCalls } from './calls/scene';
import type { WholeCalls } from './calls/whole';

type Api = ReturnType<typeof sceneCalls> & WholeCalls;

export type Method = keyof Api;
export type Args<M extends Method> = Parameters<Api[M]>;
export type Result<M extends Method> = Awaited<ReturnType<Api[M]>>;

/** The only lane that runs on the small first engine. */
export const SCENE = 'scene';

/**
 * The calls of one lane run in turn, and lanes run side by side. `brief` is for answers that the reader
 * waits on, and `survey` for those that may take seconds. A `Job` has a lane to itself.
 */
const LANES: Record<keyof WholeCalls, 'brief' | 'survey' | 'count'> = {
  advise: 'brief',
  convertGraph: 'brief',
  countGraphs: 'brief',
  describe: 'brief',
  drawGraph: 'brief',
  facts: 'brief',
  families: 'brief',
  goal: 'brief',
  graphFigure: 'brief',
  graphNames: 'brief',
  lcf: 'brief',
  orbitTable: 'brief',
  push: 'brief',
  randomPosition: 'brief',
  read: 'brief',
  readFile: 'brief',
  round: 'brief',
  scramble: 'brief',
  searchSteps: 'brief',
  slide: 'brief',
  solvability: 'brief',
  subgroups: 'brief',
  traces: 'brief',

  certificate: 'survey',
  classes: 'survey',
  compression: 'survey',
  distances: 'survey',
  exportGraph: 'survey',
  find: 'survey',
  locate: 'survey',
  prepare: 'survey',
  solve: 'survey',
  splice: 'survey',
  writeTable: 'survey',

  effort: 'count',
  shortestWay: 'count',
};

/** The first engine is built to be small and not fast, so it is not given a longer text than this. */
const MAX_FIRST = 30_000;

/** It also reads no generators, of a group or of a subgroup. */
const suitsFirst = ({ word, options: { group, tilesOnly, subgroup = 'K0' } }: SceneSpec) =>
  !group && !tilesOnly && ['K0', 'K1', 'trivial'].includes(subgroup) && word.length <= MAX_FIRST;

export function laneOf(method: Method, args: unknown[]): string {
  if (method in LANES) return LANES[method as keyof WholeCalls];
  // The other calls are those of `calls/scene.ts`, whose only objects are scenes.
  const specs = args.filter((arg) => typeof arg === 'object') as SceneSpec[];
  return specs.every(suitsFirst) ? SCENE : 'large scene';
}
