// The calls behind Explore's Graph.
import {
  type CompressionResult,
  compression,
  convertGraph,
  countGraphs,
  drawGraph,
  type GraphOptions,
  graphFigure,
  graphNames,
} from '../pkg/hamlift';
import { progress } from '../serve';

/** Only a search that used all its time can gain from more. */
export type TimedCompression = CompressionResult & { outOfTime: boolean };

export const graphCalls = {
  compression(graph: string, options: GraphOptions): TimedCompression {
    const deadline = performance.now() + 1000 * (options.timeLimit ?? Infinity);
    const result = compression(graph, { ...options, certificate: true }, progress);
    return { ...result, outOfTime: performance.now() >= deadline };
  },
  convertGraph,
  countGraphs,
  drawGraph,
  graphFigure,
  graphNames,
};
