// The playhead: which move is shown, and its motion. It is exact at any size.
// Its effects run before the paint, or they could undo what the reader does just after it.

import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { arrivals, beforeKeeping, type Param, param } from '../link/store';
import type { Whole } from './format';
import { least } from './format';

/** Moves a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 240, 1000, 10_000, 100_000];

/** Time is counted in millionths of a second, so that moves are counted in whole numbers at any speed. */
const MILLION = 1_000_000n;

export class Player {
  /** How many moves have been made. Only components that read it are redrawn as it runs. */
  readonly move = signal(0n);
  /** The last move. */
  readonly end = signal(0n);
  /** `move` and `end` as numbers, which are rounded past 2⁵³. */
  readonly at = computed(() => Number(this.move.value));
  readonly length = computed(() => Number(this.end.value));
  /** Whether `end` is still that of the word before. Any move can be asked for meanwhile. */
  readonly waiting = signal(true);
  /** The move on show. */
  readonly shown = computed(() =>
    this.waiting.value ? this.move.value : least(this.move.value, this.end.value),
  );
  readonly playing = signal(false);
  /** Moves a second. */
  readonly speed: Signal<Whole>;
  #frame = 0;

  constructor(speed = 4) {
    this.speed = signal<Whole>(speed);
  }

  /** How long a picture should take over one move, in ms. */
  get pace() {
    return this.playing.value ? Math.min(260, 900 / Number(this.speed.value)) : 200;
  }

  /** Pauses at a move, or at the nearest that there is. */
  seek(to: Whole) {
    this.pause();
    const move = BigInt(to);
    const end = this.waiting.peek() ? move : this.end.peek();
    this.move.value = move < 0n ? 0n : move > end ? end : move;
  }

  step(by: Whole) {
    this.seek(this.move.peek() + BigInt(by));
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.playing.value = false;
  }

  /** Stops for good, and tells no one: the link may by now be another view's. */
  dispose() {
    cancelAnimationFrame(this.#frame);
  }

  play() {
    if (this.playing.peek() || this.end.peek() === 0n) return;
    // The first move is made at once, unless the start has to be shown first.
    const rewind = this.move.peek() >= this.end.peek();
    let owed = rewind ? 0n : MILLION;
    let last: number | undefined;
    this.playing.value = true;
    if (rewind) this.move.value = 0n;
    const tick = (now: number) => {
      owed += BigInt(Math.round(1000 * Math.min(250, now - (last ?? now)))) * BigInt(this.speed.peek());
      last = now;
      const next = this.move.peek() + owed / MILLION;
      owed %= MILLION;
      if (next >= this.end.peek()) return this.seek(this.end.peek());
      // Asked for first, so that whoever hears of the move can pause.
      this.#frame = requestAnimationFrame(tick);
      this.move.value = next;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  toggle() {
    if (this.playing.peek()) this.pause();
    else this.play();
  }
}

/** A player over `length` moves; undefined while that is not known yet. */
export function usePlayer(length: Whole | undefined, speed?: number): Player {
  const [player] = useState(() => new Player(speed));
  useLayoutEffect(() => {
    player.waiting.value = length === undefined;
    if (length === undefined) return;
    player.end.value = BigInt(length);
    if (player.move.peek() > player.end.peek()) player.seek(length);
  }, [player, length]);
  useLayoutEffect(() => () => player.dispose(), [player]);
  return player;
}

/** A move's number in the link. */
export const moveParam = (name: string) =>
  param<Whole>(name, 0n, (text) => (/^\d+$/.test(text) ? BigInt(text) : undefined));

/** A speed in the link, with all its digits. */
export const speedParam = (name: string, fallback: number) =>
  param<Whole>(name, fallback, (text) => (/^\d+$/.test(text) && +text >= 1 ? BigInt(text) : undefined));

/** How often a running player puts its move in the link, in ms. Back cannot ask for it when it is pressed. */
const KEEP_EVERY = 1000;

/**
 * Keeps a player's move and its speed in the link. It stops at the link's move when another link arrives,
 * or when `subject`, which is what it plays, changes.
 */
export function useLinkedPlayer(player: Player, at: Param<Whole>, speed?: Param<Whole>, subject?: unknown) {
  const linkedSpeed = speed?.value;
  const kept = useRef(untracked(() => BigInt(at.value)));
  // The view is drawn again for a move that another puts in the link, but not for each of a scrub.
  const [, redraw] = useState({});
  useLayoutEffect(() => effect(() => void (BigInt(at.value) !== kept.current && redraw({}))), [at]);
  const rejoin = () => {
    // In this order, since a pause writes the move into the link.
    player.move.value = kept.current = BigInt(at.value);
    player.pause();
  };
  useLayoutEffect(rejoin, [player, arrivals.value, subject]);
  useLayoutEffect(() => {
    if (kept.current !== BigInt(at.value)) rejoin();
  });
  useLayoutEffect(() => {
    if (linkedSpeed) player.speed.value = linkedSpeed;
  }, [player, linkedSpeed]);
  useLayoutEffect(() => {
    const keep = () => {
      kept.current = player.move.peek();
      at.set(kept.current);
    };
    const keepAtRest = () => player.playing.peek() || keep();
    const keepPlaying = () => player.playing.peek() && keep();
    const timer = setInterval(keepPlaying, KEEP_EVERY);
    const stops = [
      () => clearInterval(timer),
      beforeKeeping(keepPlaying),
      player.move.subscribe(keepAtRest),
      player.playing.subscribe(keepAtRest),
      player.speed.subscribe((value) => speed?.set(value)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [player, at, speed]);
}
