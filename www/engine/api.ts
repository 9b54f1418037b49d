// Every call that the page can make, and the lane that it runs in.
import type { sceneCalls } from './calls/scene';
import type { WholeCalls } from './calls/whole';

type Api = typeof sceneCalls & WholeCalls;

export type Method = keyof Api;
export type Args<M extends Method> = Parameters<Api[M]>;
export type Result<M extends Method> = Awaited<ReturnType<Api[M]>>;

/** The lane of the calls in `calls/scene.ts`, and the only one that runs on the small first engine. */
export const SCENE = 'scene';

/**
 * The calls of one lane run in turn, and lanes run side by side. `brief` is for answers that the reader
 * waits on, and `survey` for those that may take seconds. A `Job` has a lane to itself.
 */
const LANES: Record<keyof WholeCalls, 'brief' | 'survey' | 'count'> = {
  advise: 'brief',
  describe: 'brief',
  facts: 'brief',
  families: 'brief',
  goal: 'brief',
  lcf: 'brief',
  push: 'brief',
  randomPosition: 'brief',
  read: 'brief',
  round: 'brief',
  scramble: 'brief',
  searchSteps: 'brief',
  slide: 'brief',
  solvability: 'brief',
  subgroups: 'brief',
  traces: 'brief',

  certificate: 'survey',
  classes: 'survey',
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

export const laneOf = (method: Method): string => LANES[method as keyof WholeCalls] ?? SCENE;
