const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);

/** Equality of plain data. Unlike JSON, it does not copy a word of many megabytes on each render. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  return isPlain(a) && isPlain(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}
