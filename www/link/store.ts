// The page's one store: named parameters, mirrored in the address so that it reproduces the view.
import { batch, computed, signal } from '@preact/signals';
import { copyText, download } from '../save/files';
import { dismiss, notify } from '../ui/notices';
import { clip, decodeLink, encodeLink, type Params } from './codec';

export const link = signal<Params>({});

/** Counts the links that came from outside: typed, followed, or out of the history. */
export const arrivals = signal(0);

export interface Param<T> {
  readonly value: T;
  /** Changes the address in place. Call `checkpoint` first if Back should undo the change. */
  set(value: T): void;
}

const declared = new Set<string>();
let pending: ReturnType<typeof setTimeout> | undefined;
let pushNext = false;
let written = '';

export function reportLinkFault(fault: string) {
  notify(`Part of this link could not be used: ${fault.replace(/\.$/, '')}.`, { id: 'link' });
}

function read() {
  clearTimeout(pending);
  pending = undefined;
  pushNext = false;
  written = location.hash;
  const { params, faults } = decodeLink(written, history.state ?? {});
  dismiss('link');
  if (faults.length > 0) reportLinkFault(faults.slice(0, 3).join('; '));
  batch(() => {
    link.value = params;
    arrivals.value++;
  });
}

function write() {
  clearTimeout(pending);
  pending = undefined;
  // The reader has gone elsewhere, and the event that says so is on its way.
  if (location.hash !== written) return;
  const { hash, omitted } = encodeLink(link.peek());
  const address = hash ? `#${hash}` : location.pathname + location.search;
  const method = pushNext ? 'pushState' : 'replaceState';
  pushNext = false;
  try {
    history[method](omitted, '', address);
  } catch {
    // Browsers cap the size of a history entry.
    history[method](null, '', address);
  }
  written = location.hash;
}

function change(params: Params) {
  link.value = params;
  // Browsers also cap how often the address may change, which typing or scrubbing would pass.
  pending ??= setTimeout(write, pushNext ? 0 : 300);
}

/** Makes the changes that follow a new entry in the history. */
export function checkpoint() {
  if (pending && !pushNext) write();
  pushNext = true;
}

/** Goes to another link, as a new entry in the history. */
export function navigate(params: Params) {
  checkpoint();
  dismiss('link');
  change(params);
}

/** Declares a parameter. `parse` returns undefined for a bad value, which is reported and replaced. */
export function param<T>(
  name: string,
  fallback: T,
  parse: (text: string) => T | undefined,
  print: (value: T) => string = String,
): Param<T> {
  declared.add(name);
  const text = computed(() => (Object.hasOwn(link.value, name) ? link.value[name] : undefined));
  let shown = false;
  const parsed = computed(
    () => {
      const given = text.value;
      const value = given === undefined ? fallback : parse(given);
      // Another view may give this name other values, so wait to see whether this one stays on show.
      // By then the view may have written the default over it.
      const arrival = arrivals.peek();
      const report = () =>
        shown &&
        arrivals.peek() === arrival &&
        reportLinkFault(`“${clip(given ?? '')}” is no value for ${name}`);
      if (value === undefined) setTimeout(report, 200);
      return value ?? fallback;
    },
    { watched: () => (shown = true), unwatched: () => (shown = false) },
  );
  return {
    get value() {
      return parsed.value;
    },
    set(value) {
      const printed = print(value) === print(fallback) ? undefined : print(value);
      if (printed === text.peek()) return;
      const { [name]: _, ...others } = link.peek();
      change(printed === undefined ? others : { ...link.peek(), [name]: printed });
    },
  };
}

export const textParam = (name: string, fallback = '') => param(name, fallback, (text) => text);

/** The first choice is the default. */
export const choiceParam = <const T extends string>(name: string, choices: readonly T[]) =>
  param<T>(name, choices[0], (text) => choices.find((choice) => choice === text));

export const flagParam = (name: string, fallback = false) =>
  param(
    name,
    fallback,
    (text) => (text === '1' || text === '0' ? text === '1' : undefined),
    (on) => (on ? '1' : '0'),
  );

/** A whole number from `min` to `max`. */
export const numberParam = (name: string, fallback: number, min = 0, max = Number.MAX_SAFE_INTEGER) =>
  param(name, fallback, (text) => (/^-?\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined));

/** Call once the view has loaded, and so has declared its parameters. */
export function reportUnknownParams() {
  const unknown = Object.keys(link.peek()).find((name) => !declared.has(name));
  if (unknown) reportLinkFault(`this version knows no “${unknown}”`);
}

export function copyLink() {
  write();
  const [long] = Object.entries(encodeLink(link.peek()).omitted);
  if (!long) return copyText(location.href, 'Link');
  const [name, text] = long;
  notify(`This ${name} is too long for a link. Send it as a file, with the link for the rest.`, {
    id: 'link',
    actions: {
      [`Download the ${name}`]: () => download(`${name}.txt`, text),
      'Copy the link without it': () => copyText(location.href, 'Link'),
    },
  });
}

read();
addEventListener('popstate', read);
addEventListener('pagehide', () => pending && write());
