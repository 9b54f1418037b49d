// The calls behind Explore.
import type { Options } from '../pkg/hamlift';
import {
  type Answer,
  certificate,
  describe,
  enumerate,
  exportGraph,
  type Format,
  families,
  find,
  lcf,
  Scene,
  splice,
  subgroups,
} from '../pkg/hamlift';
import { progress, report } from '../serve';

function withScene<T>(word: string, options: Options, use: (scene: Scene) => T): T {
  const scene = new Scene(word, false, options);
  try {
    return use(scene);
  } finally {
    scene.free();
  }
}

export const exploreCalls = {
  describe,
  families,
  subgroups: (options: Options) => subgroups(options),
  classes: (options: Options) => enumerate(options, progress),
  find: (options: Options) =>
    find(options, (now) => {
      // The page hears only some of the progress, and must hear every level.
      if (now.level) report(now.level);
      progress(now);
    }),
  splice: (word: string, options: Options) => splice(word, options, progress),
  exportGraph: (format: Format, options: Options) => exportGraph(format, options, progress),
  certificate: (evidence: string | Answer, options: Options) => certificate(evidence, options, progress),
  lcf: (word: string, options: Options) => lcf(word, options),
  advise: (word: string, options: Options) => withScene(word, options, (scene) => scene.advise(1)),
  searchSteps: (options: Options, count: number) =>
    withScene('', options, (scene) => scene.searchSteps(count)),
  traces: (options: Options, words: string[]) => withScene('', options, (scene) => scene.traces(words)),
  locate: (word: string, options: Options, position: string) =>
    withScene(word, options, (scene) => scene.locate(position, progress)),
  shortestWay: (options: Options, tiles: number[], megabytes: number) =>
    withScene('', options, (scene) => scene.shortestWay(Uint16Array.from(tiles), megabytes, progress)),
  randomPosition: (options: Options, seed: number) =>
    withScene('', options, (scene) => scene.randomPosition(seed)),
};
