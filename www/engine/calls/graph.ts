// The calls behind Explore's Graph.
import {
  compression,
  convertGraph,
  countGraphs,
  describeGraph,
  drawGraph,
  findInGraph,
  graphFigure,
  graphNames,
  inputFormats,
  type Options,
} from '../pkg/hamlift';
import { progress } from '../serve';

/** A search that says whether it used all its time, since only then can it gain from more. */
const timed =
  <T>(search: (graph: string, options: Options, onProgress: typeof progress) => T) =>
  (graph: string, options: Options) => {
    const deadline = performance.now() + 1000 * (options.timeLimit ?? Infinity);
    const result = search(graph, { ...options, certificate: true }, progress);
    return { ...result, outOfTime: performance.now() >= deadline };
  };

export const graphCalls = {
  compression: timed(compression),
  convertGraph,
  countGraphs,
  describeGraph,
  drawGraph,
  findInGraph: timed(findInGraph),
  graphFigure,
  graphNames,
  inputFormats,
};
