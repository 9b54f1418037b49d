// Links: `#name=value&…`, percent-encoded. Every release must read the links of every earlier one.

export type Params = Readonly<Record<string, string>>;

/** Longer values stay out of links, which mail and chat programs would cut. */
export const MAX_VALUE = 6000;

/** Names the values that were left out, so that the link does not pass for a whole one. */
const OMITTED = 'omitted';

// Brackets and quotes are legal in a link, but programs that find links in text stop at them.
const percent = (text: string) =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd'))
    .replace(/[()'*!]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%3A/g, ':');

/** The text after `#`, and the values too long to go in it. */
export function encodeLink(params: Params): { hash: string; omitted: Params } {
  const pairs: string[] = [];
  const omitted: Record<string, string> = {};
  for (const [name, value] of Object.entries(params)) {
    const encoded = value.length > MAX_VALUE ? value : percent(value);
    if (encoded.length > MAX_VALUE) omitted[name] = value;
    else pairs.push(`${name}=${encoded}`);
  }
  const names = Object.keys(omitted);
  if (names.length > 0) pairs.push(`${OMITTED}=${names.join(',')}`);
  return { hash: pairs.join('&'), omitted };
}

/** Reads whatever can be read, and says what could not. `kept` has the omitted values, if still known. */
export function decodeLink(hash: string, kept: Params = {}): { params: Params; faults: string[] } {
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
  return { params: Object.fromEntries(params), faults };
}

export const clip = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
