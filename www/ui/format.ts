// Numbers and phrases as the page prints them.

/** A whole number with its thousands marked. Those past 2⁵³ come from the engine as strings. */
export const grouped = (count: number | string) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** As `grouped`, but cut to two figures past a million million. */
export function roughly(count: number | string) {
  const digits = String(count);
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[+digit]);
  return digits.length > 12 ? `${digits[0]}.${digits[1]}… × 10${exponent}` : grouped(count);
}

export const plural = (count: number | string, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** One of the engine's phrases, as a sentence. */
export const sentence = (phrase: string) =>
  // The name of a board or a format keeps its case.
  phrase.replace(/^[a-z](?![a-z-]*:?\d)/, (first) => first.toUpperCase()) +
  (/[.?!]$/.test(phrase) ? '' : '.');

export const range = (length: number) => Array.from({ length }, (_, i) => i);
