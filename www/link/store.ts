// The reader's inputs: named parameters, mirrored in the address so that it reproduces the view.
import { batch, computed, signal } from '@preact/signals';
import { same } from '../engine/same';
import { copyText, download } from '../save/files';
import { dismiss, notify, toast } from '../ui/notices';
import { addressOf, encode, flushAddress, packLong, readAddress, writeAddress } from './address';
import { clip, type Params } from './codec';
import { remember, rememberArrival, replacedBy, texts, travel } from './undo';

export const link = signal<Params>({});

/** Counts the links that replaced the whole: typed, followed, out of the history, or by undoing. */
export const arrivals = signal(0);

/** Counts the reader's steps: every change of the link, but for those of the playhead alone. */
export const steps = signal(0);

export interface Param<T> {
  readonly value: T;
  /** Changes the address in place. Call `checkpoint` first if Back should undo the change. */
  set(value: T): void;
}

/** One thing that the reader does. All its changes make one entry of the history, and one step to undo. */
interface Action {
  /** Its entry in the history is still to be begun, has been, or is not wanted so far. */
  entry?: 'wanted' | 'begun';
  remembered?: boolean;
}

const declared = new Set<string>();
const keepers = new Set<() => void>();
let action: Action | undefined;

/** An action lasts as long as the script that began it runs. */
function currentAction() {
  if (!action) queueMicrotask(() => (action = undefined));
  action ??= {};
  return action;
}

export function reportLinkFault(fault: string) {
  notify(`Part of this link could not be used: ${fault.replace(/\.$/, '')}.`, { id: 'link' });
}

function show(params: Params) {
  const { at: _was, ...before } = link.peek();
  const { at: _is, ...after } = params;
  batch(() => {
    link.value = params;
    if (!same(before, after)) steps.value++;
  });
}

function arrive(params: Params) {
  batch(() => {
    show(params);
    arrivals.value++;
  });
}

async function read() {
  const address = await readAddress();
  if (!address) return;
  const { params, faults } = address;
  action = undefined;
  dismiss('link');
  if (faults.length > 0) reportLinkFault(faults.slice(0, 3).join('; '));
  if (arrivals.peek() > 0) rememberArrival(link.peek(), params);
  arrive(params);
}

function change(params: Params) {
  const now = currentAction();
  const replaced = replacedBy(link.peek(), params);
  if (replaced && !now.remembered) {
    remember(replaced);
    now.remembered = true;
  }
  writeAddress(params, now.entry === 'wanted');
  if (now.entry) now.entry = 'begun';
  show(params);
}

/** `write` is called before the link is copied or left, to put in it what changes too fast to be kept there. */
export function beforeKeeping(write: () => void) {
  keepers.add(write);
  return () => void keepers.delete(write);
}

function catchUp() {
  for (const write of keepers) write();
}

/** Makes the changes that follow at once a new entry in the history. */
export function checkpoint() {
  if (currentAction().entry) return;
  catchUp();
  currentAction().entry = 'wanted';
}

/** Makes the changes that follow at once part of the action before, for Back and for Ctrl+Z. */
export function continueEdit() {
  Object.assign(currentAction(), { entry: 'begun', remembered: true });
}

/** Goes to another link, as a new entry in the history. */
export function navigate(params: Params) {
  checkpoint();
  dismiss('link');
  change(params);
}

export function undo(way: 'undo' | 'redo') {
  catchUp();
  const params = travel(link.peek(), way);
  if (!params) return toast(`Nothing to ${way}`);
  writeAddress(params, true);
  continueEdit();
  arrive(params);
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

/** A text of the reader's. Ctrl+Z undoes any change to it, and Back any that replaces what was there. */
export function textParam(name: string, fallback = ''): Param<string> {
  texts.add(name);
  const text = param(name, fallback, (text) => text);
  return {
    get value() {
      return text.value;
    },
    set(value) {
      if (!value.startsWith(link.peek()[name] ?? fallback)) checkpoint();
      text.set(value);
    },
  };
}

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

export async function copyLink() {
  catchUp();
  await packLong(link.peek());
  flushAddress();
  const address = addressOf(link.peek());
  const [long] = Object.entries(encode(link.peek()).omitted);
  if (!long) return copyText(address, 'Link');
  const [name, text] = long;
  notify(`This ${name} is too long for a link. Send it as a file, with the link for the rest.`, {
    id: 'link',
    actions: {
      [`Download the ${name}`]: () => download(`${name}.txt`, text),
      'Copy the link without it': () => copyText(address, 'Link'),
    },
  });
}

/** Settles when the store holds the address that the page was opened at. */
export const opened = read();
addEventListener('popstate', read);
addEventListener('pagehide', () => {
  catchUp();
  flushAddress();
});
