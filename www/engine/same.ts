/** Equality of plain data. Unlike JSON, it does not copy a word of many megabytes on each render. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [x, y] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...x, ...y }).every((key) => same(x[key], y[key]));
}
