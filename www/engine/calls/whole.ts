// The calls that need the whole engine, which the first screen does not load.

import { gridOf } from '../../puzzle/names';
import type { Options } from '../pkg/hamlift';
import init, { orbitTable, readGraphFile, readText, type Scene, writeTable } from '../pkg/hamlift';
import { boardCalls } from './boards';
import { exploreCalls, openScene } from './explore';
import { graphCalls } from './graph';
import type { Shape } from './scene';
import { sceneCalls } from './scene';
import { solveCalls } from './solve';
import { tourCalls } from './tour';

/** One byte past the engine's limit is enough for it to refuse the file. */
const bytesOf = (file: File) => file.slice(0, 2 ** 26 + 1).arrayBuffer();

const calls = {
  ...boardCalls,
  ...exploreCalls,
  ...graphCalls,
  ...solveCalls,
  ...tourCalls,
  writeTable,
  orbitTable,
  readFile: async (file: File) => readText(await bytesOf(file)),
  readGraphFile: async (file: File) => readGraphFile(await bytesOf(file), file.name),
};

export type WholeCalls = typeof calls;

function shapeOf(scene: Scene, options: Options): Shape {
  if (options.group) return { surface: scene.surface() };
  const grid = gridOf(options.board ?? '');
  return grid ? { grid } : { figure: boardCalls.boardOf(options) };
}

export async function load() {
  await init();
  return {
    ...calls,
    ...sceneCalls(openScene, shapeOf),
  };
}
