// The calls that need the whole engine, which the first screen does not load.

import init, { orbitTable, readGraphFile, readText, writeTable } from '../pkg/hamlift';
import { boardCalls } from './boards';
import { exploreCalls } from './explore';
import { graphCalls } from './graph';
import { sceneCalls } from './scene';
import { solveCalls } from './solve';
import { tourCalls } from './tour';
import { extrasOf, openScene, wholeSceneCalls } from './whole-scene';

/** One byte past the engine's limit is enough for it to refuse the file. */
const bytesOf = (file: File) => file.slice(0, 2 ** 26 + 1).arrayBuffer();

const calls = {
  ...boardCalls,
  ...exploreCalls,
  ...graphCalls,
  ...solveCalls,
  ...tourCalls,
  ...wholeSceneCalls,
  writeTable,
  orbitTable,
  readFile: async (file: File) => readText(await bytesOf(file)),
  readGraphFile: async (file: File) => readGraphFile(await bytesOf(file), file.name),
};

export type WholeCalls = typeof calls;

export async function load() {
  await init();
  return {
    ...calls,
    ...sceneCalls(openScene, extrasOf),
  };
}
