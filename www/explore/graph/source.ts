// The graph in the link, and what is asked about it.
import { batch } from '@preact/signals';
import { engine } from '../../engine';
import { useAnswer } from '../../engine/hooks';
import { checkpoint } from '../../link/store';
import { changeSpace, FIRST_SECONDS, params } from '../../walk/params';

/** The graph as the engine's calls take it: a text, and which of its graphs. */
export const source = () => ({ text: params.graph.value, index: params.graphNumber.value - 1 });

export type Source = ReturnType<typeof source>;

export const openGraph = (graph: string) =>
  changeSpace({ view: 'explore', graph, ...(params.labels.value && { labels: '1' }) });

/** Opens a text of the reader's, or rejects with what is wrong with it. */
export const openText = (text: string) => engine.call('countGraphs', [text]).then(() => openGraph(text));

/** Goes to another graph of the same text. */
export function turnTo(number: number) {
  checkpoint();
  batch(() => {
    params.graphNumber.set(number);
    params.graphSeconds.set(FIRST_SECONDS);
  });
}

export function useCompression() {
  const { text, index } = source();
  return useAnswer(engine, 'compression', [text, { index, timeLimit: params.graphSeconds.value }]);
}
