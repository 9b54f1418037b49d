// The names of boards, such as `mobius:2x4`.

export interface Named {
  kind: string;
  sizes: number[];
}

export function readName(name: string): Named | undefined {
  const [, kind, sizes] = /^([a-z]+)(?::([1-9]\d?\d?(?:x[1-9]\d?\d?){0,2}))?$/.exec(name) ?? [];
  return kind ? { kind, sizes: sizes?.split('x').map(Number) ?? [] } : undefined;
}

export const writeName = ({ kind, sizes }: Named) => (sizes.length ? `${kind}:${sizes.join('x')}` : kind);

/** A flat rectangle, whose blank may start in either of two corners. */
export const isFlat = (name: string) => /^\s*flat\s*:\s*\d+\s*[x×]\s*\d+\s*$/i.test(name);

/** A rectangle of cells, and how its sides are glued. */
export interface GridShape {
  kind: 'flat' | 'cylinder' | 'torus' | 'mobius' | 'klein';
  rows: number;
  cols: number;
}

export const NOUNS: Record<string, string> = {
  flat: 'board',
  cylinder: 'cylinder',
  torus: 'torus',
  mobius: 'Möbius band',
  klein: 'Klein bottle',
};

export function gridOf(name: string): GridShape | undefined {
  const { kind = '', sizes = [] } = readName(name) ?? {};
  return kind in NOUNS && sizes.length === 2
    ? { kind: kind as GridShape['kind'], rows: sizes[0], cols: sizes[1] }
    : undefined;
}

export function titleOf({ kind, sizes }: Named) {
  if (kind === 'hex') return `Hexagon of side ${sizes[0]}`;
  if (kind === 'theta') return 'Theta graph';
  return `${sizes.join(' × ')} ${sizes.length === 3 ? 'box' : (NOUNS[kind] ?? kind)}`;
}

export function groupTitle(group: string) {
  const [name, family, size] = /^([a-z2-]{1,16})(?::(\d{1,4}))?$/.exec(group) ?? ['Group'];
  if (family === 'cube' && size) return `${size} × ${size} × ${size} cube`;
  if (family === 'hall') return 'Hall’s group';
  return /^(pyraminx|megaminx|skewb)$/.test(name) ? name[0].toUpperCase() + name.slice(1) : name;
}
