// The calls that need the whole engine, which the first screen does not load.
import init, { orbitTable, readText, Scene, writeTable } from '../pkg/hamlift';
import { progress } from '../serve';
import { exploreCalls } from './explore';
import { graphCalls } from './graph';
import { sceneCalls } from './scene';
import { solveCalls } from './solve';
import { tourCalls } from './tour';

const calls = {
  ...exploreCalls,
  ...graphCalls,
  ...solveCalls,
  ...tourCalls,
  writeTable,
  orbitTable,
  // One byte past the engine's limit is enough for it to refuse the file.
  readFile: async (file: File) => readText(new Uint8Array(await file.slice(0, 2 ** 26 + 1).arrayBuffer())),
};

export type WholeCalls = typeof calls;

export async function load() {
  await init();
  return {
    ...calls,
    ...sceneCalls(({ word, sketch, options }) => new Scene(word, !!sketch, options, progress)),
  };
}
