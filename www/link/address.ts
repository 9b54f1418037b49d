// The address bar and the history, which follow the store at a pace that browsers allow.
import { same } from '../engine/same';
import { SS } from '../walk/examples';
import { decodeLink, encodeLink, type Params } from './codec';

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
let written = '';

export function addressOf(params: Params) {
  const page = location.href.replace(/#.*/s, '');
  return same(params, OPENING) ? page : `${page}#${encodeLink(params).hash || 'view=check'}`;
}

/** Reads the address, and forgets what was still to be written. */
export function readAddress() {
  clearTimeout(timer);
  timer = unwritten = undefined;
  written = location.hash;
  if (!written) return { params: OPENING, faults: [] };
  const { params, faults } = decodeLink(written, history.state ?? {});
  const { view, ...others } = params;
  return { params: view === 'check' ? others : params, faults };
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
  const states = [encodeLink(params).omitted, null];
  if (states.some((state) => tryHistory(push ? 'pushState' : 'replaceState', state, addressOf(params)))) {
    unwritten = undefined;
    written = location.hash;
  } else {
    timer = setTimeout(flushAddress, REFILL_MS);
  }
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
