// Links: `#name=value&…`, percent-encoded. Every release must read the links of every earlier one.

export type Params = Readonly<Record<string, string>>;

/** Longer values are packed, since mail and chat programs cut long links. */
export const MAX_VALUE = 6000;

/** Browsers refuse addresses not much longer than this, so longer packs stay out of links. */
const MAX_PACKED = 500_000;

/** Goes before the name of a value that is packed. */
const PACKED = 'packed-';

/** Names the values that were left out, so that the link does not pass for a whole one. */
const OMITTED = 'omitted';

// Brackets and quotes are legal in a link, but programs that find links in text stop at them.
const percent = (text: string) =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd'))
    .replace(/[()'*!]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%3A/g, ':');

export interface Encoded {
  /** The text after `#`. */
  hash: string;
  /** The values too long to go in it as they are, and those of them that are not in it at all. */
  long: Params;
  omitted: Params;
}

/** `packs` has the packed form of long values, as far as that is known. */
export function encodeLink(params: Params, packs: ReadonlyMap<string, string> = new Map()): Encoded {
  const pairs: string[] = [];
  const long: Record<string, string> = {};
  const omitted: Record<string, string> = {};
  for (const [name, value] of Object.entries(params)) {
    const encoded = value.length > MAX_VALUE ? value : percent(value);
    if (encoded.length <= MAX_VALUE) {
      pairs.push(`${name}=${encoded}`);
      continue;
    }
    long[name] = value;
    const packed = packs.get(value);
    if (packed && packed.length <= MAX_PACKED) pairs.push(`${PACKED}${name}=${packed}`);
    else omitted[name] = value;
  }
  const names = Object.keys(omitted);
  if (names.length > 0) pairs.push(`${OMITTED}=${names.join(',')}`);
  return { hash: pairs.join('&'), long, omitted };
}

export interface Decoded {
  params: Params;
  /** The values that have yet to be unpacked. */
  packed: Params;
  faults: string[];
}

/** Reads whatever can be read, and says what could not. `kept` has the omitted values, if still known. */
export function decodeLink(hash: string, kept: Params = {}): Decoded {
  const params = new Map<string, string>();
  const faults: string[] = [];
  for (const part of hash.replace(/^#/, '').split('&')) {
    if (part === '') continue;
    const name = /^([a-z][a-z0-9-]{0,31})=/i.exec(part)?.[1].toLowerCase();
    if (name === undefined) {
      faults.push(`“${clip(part)}” is not of the form name=value`);
      continue;
    }
    if (params.has(name)) faults.push(`it gives “${name}” twice`);
    const raw = part.slice(name.length + 1);
    try {
      params.set(name, decodeURIComponent(raw.replaceAll('+', ' ')));
    } catch {
      faults.push(`its “${name}” is cut short or wrongly encoded`);
      params.set(name, new URLSearchParams(`v=${raw}`).get('v') ?? '');
    }
  }
  for (const name of params.get(OMITTED)?.split(',') ?? []) {
    if (Object.hasOwn(kept, name)) params.set(name, kept[name]);
    else faults.push(`its ${clip(name)} was too long for a link, so ask the sender for the file`);
  }
  params.delete(OMITTED);
  const packed = [...params].filter(([name]) => name.startsWith(PACKED));
  for (const [name] of packed) params.delete(name);
  return {
    params: Object.fromEntries(params),
    packed: Object.fromEntries(packed.map(([name, value]) => [name.slice(PACKED.length), value])),
    faults,
  };
}

export const clip = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
