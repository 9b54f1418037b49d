// The graph in the link, and what is asked about it.

import { batch } from '@preact/signals';
import { ask } from '../../engine';
import { checkpoint } from '../../link/store';
import { changeSpace } from '../../puzzle/space';
import { FIRST_SECONDS, params } from '../../walk/params';

/** The graph as the engine's calls take it: a text, and which of its graphs. */
export const source = () => ({ text: params.graph.value, index: params.graphNumber.value - 1 });

export type Source = ReturnType<typeof source>;

export const openGraph = (graph: string) =>
  changeSpace({ view: 'explore', graph, ...(params.labels.value && { labels: '1' }) });

/** Opens a text of the reader's, or rejects with what is wrong with it. */
export const openText = (text: string) =>
  ask('countGraphs', [text])
    .result()
    .then(() => openGraph(text));

/** Goes to another graph of the same text. */
export function turnTo(number: number) {
  checkpoint();
  batch(() => {
    params.graphNumber.set(number);
    params.graphSeconds.set(FIRST_SECONDS);
    params.turns.set(0);
  });
}

export function compression() {
  const { text, index } = source();
  return ask('compression', [text, { index, timeLimit: params.graphSeconds.value }]);
}
