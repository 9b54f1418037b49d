// The graph in the link, and what is asked about it.

import { batch } from '@preact/signals';
import { ask } from '../../engine';
import type { Options } from '../../engine/pkg/hamlift';
import type { Params } from '../../link/codec';
import { checkpoint } from '../../link/store';
import { changeSpace } from '../../puzzle/space';
import { FIRST_SECONDS, params } from '../../walk/params';

/** How the reader has asked for texts to be read. */
export const reading = (): Options => ({
  inputFormat: params.inputFormat.value || undefined,
  directed: params.directed.value,
});

/** The graph as the engine's calls take it: a text, how to read it, and which of its graphs. */
export const source = () => ({
  text: params.graph.value,
  options: { ...reading(), index: params.graphNumber.value - 1 },
});

export const openGraph = (graph: string, how: Params = {}) =>
  changeSpace({ view: 'explore', graph, ...how, ...(params.labels.value && { labels: '1' }) });

/** Opens a text of the reader's, or rejects with what is wrong with it. */
export async function openText(text: string, { inputFormat, directed }: Options = reading()) {
  await ask('countGraphs', [text, { inputFormat, directed }]).result();
  openGraph(text, {
    ...(inputFormat && { 'input-format': inputFormat }),
    ...(directed && { directed: '1' }),
  });
}

/** Goes to another graph of the same text. */
export function turnTo(number: number) {
  checkpoint();
  batch(() => {
    params.graphNumber.set(number);
    params.graphSeconds.set(FIRST_SECONDS);
    params.turns.set(0);
  });
}

/** How the graph was read, and then its compression; or where that has no meaning, any cycle. */
export function questions() {
  const { text, options } = source();
  const read = ask('describeGraph', [text, options]);
  const args: [string, Options] = [text, { ...options, timeLimit: params.graphSeconds.value }];
  const compression = ask('compression', read.value?.compressible ? args : null);
  const search = ask('findInGraph', read.value?.compressible === false ? args : null);
  return { read, compression, search };
}

export type Questions = ReturnType<typeof questions>;
