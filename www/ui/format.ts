// Numbers and phrases as the page prints them.

/** A whole number of any size. Those past 2⁵³ come from the engine as strings. */
export type Whole = number | bigint | string;

/** A whole number with its thousands marked. */
export const grouped = (count: Whole) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** As `grouped`, but rounded to two figures if it has more than `most`. */
export function roughly(count: Whole, most = 12) {
  const figures = String(count);
  if (figures.length <= most) return grouped(count);
  const [mantissa, shift] = Number(`0.${figures}`).toExponential(1).split('e');
  const exponent = String(figures.length + Number(shift));
  return `${mantissa} × 10${exponent.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[+digit])}`;
}

export const plural = (count: Whole, one: string, many = `${one}s`) =>
  `${grouped(count)} ${String(count) === '1' ? one : many}`;

/** One of the engine's phrases, as a sentence. */
export const sentence = (phrase: string) =>
  // The name of a board or a format keeps its case.
  phrase.replace(/^[a-z](?![a-z-]*:?\d)/, (first) => first.toUpperCase()) +
  (/[.?!]$/.test(phrase) ? '' : '.');

/** Seconds in each unit of time. */
const UNITS = { year: 31_557_600n, day: 86_400n, hour: 3600n, minute: 60n, second: 1n };

/** A span of seconds, to the nearest of the largest unit that it holds twice. */
export function duration(seconds: Whole) {
  const all = BigInt(seconds);
  const [unit, size] = Object.entries(UNITS).find(([, size]) => all >= 2n * size) ?? ['second', 1n];
  const count = (all + size / 2n) / size;
  return `${roughly(count, 15)} ${count === 1n ? unit : `${unit}s`}`;
}

/** The lesser of two, as `Math.min` does not take a bigint. */
export const least = (a: bigint, b: bigint) => (a < b ? a : b);

export const range = (length: number) => Array.from({ length }, (_, i) => i);
