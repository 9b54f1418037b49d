// The playhead: which move is shown, and its motion.
// Its effects run before the paint, or they could undo what the reader does just after it.
import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Param } from '../link/store';

/** Moves a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 240, 1000, 10_000, 100_000];

export class Player {
  /** How many moves have been made. Only components that read it are redrawn as it runs. */
  readonly at = signal(0);
  readonly length = signal(0);
  /** The last move that can be asked for: `length`, or any while the engine has yet to give a new one. */
  readonly limit = signal(Number.MAX_SAFE_INTEGER);
  readonly playing = signal(false);
  readonly speed: Signal<number>;
  #frame = 0;

  constructor(speed = 4) {
    this.speed = signal(speed);
  }

  /** How long a picture should take over one move, in ms. */
  get pace() {
    return this.playing.value ? Math.min(260, 900 / this.speed.value) : 200;
  }

  /** Pauses at a move. */
  seek(move: number) {
    this.pause();
    this.at.value = Math.max(0, Math.min(this.limit.peek(), move));
  }

  step(by: number) {
    this.seek(this.at.peek() + by);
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
    if (this.playing.peek() || this.length.peek() === 0) return;
    // The first move is made at once, unless the start has to be shown first.
    const rewind = this.at.peek() >= this.length.peek();
    let owed = rewind ? 0 : 1;
    let last: number | undefined;
    if (rewind) this.at.value = 0;
    this.playing.value = true;
    const tick = (now: number) => {
      owed += (Math.min(250, now - (last ?? now)) * this.speed.peek()) / 1000;
      last = now;
      this.at.value = Math.min(this.length.peek(), this.at.peek() + Math.floor(owed));
      owed %= 1;
      if (this.at.peek() < this.length.peek()) this.#frame = requestAnimationFrame(tick);
      else this.pause();
    };
    this.#frame = requestAnimationFrame(tick);
  }

  toggle() {
    if (this.playing.peek()) this.pause();
    else this.play();
  }
}

/** A player over `length` moves; undefined while that is not known yet. */
export function usePlayer(length: number | undefined, speed?: number): Player {
  const [player] = useState(() => new Player(speed));
  useLayoutEffect(() => {
    player.limit.value = length ?? Number.MAX_SAFE_INTEGER;
    if (length === undefined) return;
    player.length.value = length;
    if (player.at.peek() > length) player.seek(length);
  }, [player, length]);
  useLayoutEffect(() => () => player.dispose(), [player]);
  return player;
}

/** Keeps a player's resting place and its speed in the link. */
export function useLinkedPlayer(player: Player, at: Param<number>, speed?: Param<number>) {
  const [linkedAt, linkedSpeed] = [at.value, speed?.value];
  useLayoutEffect(() => {
    if (player.at.peek() === linkedAt) return;
    player.pause();
    player.at.value = linkedAt;
  }, [player, linkedAt]);
  useLayoutEffect(() => {
    if (linkedSpeed) player.speed.value = linkedSpeed;
  }, [player, linkedSpeed]);
  useLayoutEffect(() => {
    const rest = () => player.playing.peek() || at.set(player.at.peek());
    const stops = [
      player.at.subscribe(rest),
      player.playing.subscribe(rest),
      player.speed.subscribe((value) => speed?.set(value)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [player, at, speed]);
}
