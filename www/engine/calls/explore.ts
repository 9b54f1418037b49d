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
  splice,
  subgroups,
} from '../pkg/hamlift';
import { progress, progressWithLevels } from '../serve';
import { openScene } from './whole-scene';

export const exploreCalls = {
  describe,
  families,
  subgroups: (options: Options) => subgroups(options),
  classes: (options: Options) => enumerate(options, progress),
  find: (options: Options) => find(options, progressWithLevels),
  splice: (word: string, options: Options) => splice(word, options, progress),
  exportGraph: (format: Format, options: Options) => exportGraph(format, options, progress),
  certificate: (evidence: string | Answer, options: Options) => certificate(evidence, options, progress),
  lcf: (word: string, options: Options) => lcf(word, options),
  advise: (word: string, options: Options) => openScene({ word, options }).advise(1),
  searchSteps: (options: Options, count: number) => openScene({ word: '', options }).searchSteps(count),
  traces: (options: Options, words: string[]) => openScene({ word: '', options }).traces(words),
  locate: (word: string, options: Options, position: string) =>
    openScene({ word, options }).locate(position, progress),
  shortestWay: (options: Options, tiles: number[], megabytes: number) =>
    openScene({ word: '', options }).shortestWay(Uint16Array.from(tiles), megabytes, progress),
  randomPosition: (options: Options, seed: number) => openScene({ word: '', options }).randomPosition(seed),
};
