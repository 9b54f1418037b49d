// The calls behind Explore's Graph.
import {
  compression,
  convertGraph,
  countGraphs,
  drawGraph,
  type GraphOptions,
  graphFigure,
  graphNames,
} from '../pkg/hamlift';
import { progress } from '../serve';

export const graphCalls = {
  compression: (graph: string, options: GraphOptions) =>
    compression(graph, { ...options, certificate: true }, progress),
  convertGraph,
  countGraphs,
  drawGraph,
  graphFigure,
  graphNames,
};
