// The calls that need the whole engine, which the first screen does not load.

import { gridOf } from '../../puzzle/names';
import type { Options } from '../pkg/hamlift';
import init, { orbitTable, readText, Scene, writeTable } from '../pkg/hamlift';
import { progress } from '../serve';
import { boardCalls } from './boards';
import { exploreCalls } from './explore';
import { graphCalls } from './graph';
import type { Shape } from './scene';
import { sceneCalls } from './scene';
import { solveCalls } from './solve';
import { tourCalls } from './tour';

const calls = {
  ...boardCalls,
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

function shapeOf(scene: Scene, options: Options): Shape {
  if (options.group) return { surface: scene.surface() };
  const grid = gridOf(options.board ?? '');
  return grid ? { grid } : { figure: boardCalls.boardOf(options) };
}

export async function load() {
  await init();
  return {
    ...calls,
    ...sceneCalls(({ word, sketch, options }) => new Scene(word, !!sketch, options, progress), shapeOf),
  };
}
