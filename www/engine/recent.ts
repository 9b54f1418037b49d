import { same } from './same';

/** A cache of the `size` values last asked for, by keys of plain data. */
export function recent<K, V>(size: number, drop?: (value: V) => void) {
  let entries: { key: K; value: V }[] = [];
  return (key: K, make: () => V) => {
    const entry = entries.find((entry) => same(entry.key, key)) ?? { key, value: make() };
    entries = [entry, ...entries.filter((other) => other !== entry)];
    for (const { value } of entries.splice(size)) drop?.(value);
    return entry.value;
  };
}
