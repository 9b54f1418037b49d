// The address bar and the history, which follow the store at a pace that browsers allow.
import { same } from '../engine/same';
import { SS } from '../walk/examples';
import { clip, decodeLink, encodeLink, type Params } from './codec';
import { pack, unpack } from './pack';

/** What an address with no parameters means. Any other takes each parameter's own default. */
export const OPENING: Params = { word: SS };

/** Safari throws at the 101st call in 10 s. A burst and ten seconds of refill come to 90. */
const BURST = 40;
const REFILL_MS = 200;

/** How long a change in place waits for more, in ms. */
const SETTLE_MS = 300;

let allowance = BURST;
let countedAt = performance.now();

/** What the address should hold and does not yet. */
let unwritten: { params: Params; push: boolean } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The hash that the store has last read or written. */
let written: string | undefined;
/** Counts those reads and writes. */
let visits = 0;

/** Longer texts would take a while to pack, and seldom fit. */
const MAX_PACKABLE = 8_000_000;
const KEPT_PACKS = 8;

/** The latest long values, and their packed forms. */
const packs = new Map<string, string>();

function keepPack(text: string, packed: string) {
  packs.set(text, packed);
  for (const old of [...packs.keys()].slice(0, -KEPT_PACKS)) packs.delete(old);
}

export const encode = (params: Params) => encodeLink(params, packs);

const unpacked = (params: Params) =>
  Object.values(encode(params).long).filter((text) => !packs.has(text) && text.length <= MAX_PACKABLE);

/** Packs the long values, so that `addressOf` has them. A browser that cannot leaves them out. */
export async function packLong(params: Params) {
  for (const text of unpacked(params)) keepPack(text, await pack(text).catch(() => ''));
}

export function addressOf(params: Params) {
  const page = location.href.replace(/#.*/s, '');
  return same(params, OPENING) ? page : `${page}#${encode(params).hash || 'view=check'}`;
}

/** Reads the address, and forgets what was still to be written. Undefined if it changes meanwhile. */
export async function readAddress() {
  clearTimeout(timer);
  timer = unwritten = written = undefined;
  visits++;
  const { hash } = location;
  const { params, packed, faults } = decodeLink(hash, history.state ?? {});
  const whole: Record<string, string> = { ...(hash ? params : OPENING) };
  if (whole.view === 'check') delete whole.view;
  for (const [name, value] of Object.entries(packed)) {
    try {
      whole[name] = await unpack(value);
      keepPack(whole[name], value);
    } catch {
      // Its default would pass for what was sent.
      whole[name] = '';
      faults.push(`its “${clip(name)}” is cut short or damaged`);
    }
  }
  if (location.hash !== hash) return;
  unwritten = undefined;
  written = hash;
  return { params: whole, faults };
}

/** Writes `params` soon: as a new entry of the history, or over the present one. */
export function writeAddress(params: Params, push: boolean) {
  // The entry that is left must be up to date.
  if (push) flushAddress();
  unwritten = { params, push: push || !!unwritten?.push };
  timer ??= setTimeout(flushAddress, push ? 0 : SETTLE_MS);
}

/** Writes now, if the browser allows. Entries that come faster than it does become one. */
export function flushAddress() {
  clearTimeout(timer);
  timer = undefined;
  // If the reader has gone elsewhere, the event that says so is on its way.
  if (!unwritten || location.hash !== written) return;
  const { params, push } = unwritten;
  // Browsers also cap the size of an entry, so the values too long for a link may have to stay out.
  const states = [encode(params).omitted, null];
  if (states.some((state) => tryHistory(push ? 'pushState' : 'replaceState', state, addressOf(params)))) {
    unwritten = undefined;
    written = location.hash;
    visits++;
    if (unpacked(params).length > 0) rewriteWhenPacked(params);
  } else {
    timer = setTimeout(flushAddress, REFILL_MS);
  }
}

async function rewriteWhenPacked(params: Params) {
  const before = visits;
  await packLong(params);
  if (!unwritten && visits === before) writeAddress(params, false);
}

function tryHistory(method: 'pushState' | 'replaceState', state: Params | null, address: string) {
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - countedAt) / REFILL_MS);
  countedAt = now;
  if (allowance < 1) return false;
  allowance--;
  try {
    history[method](state, '', address);
    return true;
  } catch {
    return false;
  }
}
