// Long texts go to a worker once. After that a call names the slot in which the worker keeps them.

const SLOTS = 6;
const SHORT = 200;

/** It has the text itself when that is new to the slot. */
interface Slot {
  textSlot: number;
  text?: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && Object.getPrototypeOf(value) === Object.prototype;

const mapValues = (record: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** The page has one of these for each worker, and the worker its twin. */
export class Texts {
  readonly #texts: string[] = [];
  #sent = 0;

  /** An argument as it is posted. */
  readonly pack = (value: unknown): unknown => {
    if (isRecord(value)) return mapValues(value, this.pack);
    if (typeof value !== 'string' || value.length <= SHORT) return value;
    const known = this.#texts.indexOf(value);
    if (known >= 0) return { textSlot: known } satisfies Slot;
    const textSlot = this.#sent++ % SLOTS;
    this.#texts[textSlot] = value;
    return { textSlot, text: value } satisfies Slot;
  };

  readonly unpack = (value: unknown): unknown => {
    if (!isRecord(value)) return value;
    if (!('textSlot' in value)) return mapValues(value, this.unpack);
    const { textSlot, text } = value as unknown as Slot;
    if (text !== undefined) this.#texts[textSlot] = text;
    return this.#texts[textSlot];
  };
}
