// Numbers and phrases as the page prints them.

/** A whole number with its thousands marked. Those past 2⁵³ come from the engine as strings. */
export const grouped = (count: number | string) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number | string, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** One of the engine's phrases, as a sentence. */
export const sentence = (phrase: string) =>
  // The name of a board or a format keeps its case.
  phrase.replace(/^[a-z](?![a-z-]*:?\d)/, (first) => first.toUpperCase()) +
  (/[.?!]$/.test(phrase) ? '' : '.');

export const range = (length: number) => Array.from({ length }, (_, i) => i);
