import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

type Values = ArrayLike<number>;

/**
 * Numbers that glide to `target` whenever it is another array of the same length.
 * `origin` may move the starting point, or return undefined for a jump.
 */
export function useTween(
  target: Values,
  duration: number,
  origin: (shown: Values, target: Values) => Values | undefined = (shown) => shown,
): Values {
  const [, redraw] = useState(0);
  const state = useRef({ target, shown: target, from: undefined as Values | undefined, began: 0 }).current;
  if (state.target !== target) {
    const glides = duration > 20 && state.shown.length === target.length && !reducedMotion();
    state.from = glides ? origin(state.shown, target) : undefined;
    state.target = target;
    state.began = performance.now();
  }
  const t = (performance.now() - state.began) / duration;
  if (!(t < 1)) state.from = undefined;
  const { from } = state;
  const eased = t * t * (3 - 2 * t);
  state.shown = from ? Float32Array.from(target, (to, i) => from[i] + (to - from[i]) * eased) : target;

  useLayoutEffect(() => {
    if (!from) return;
    // Frames are counted, since two may carry the same time, and an unchanged state draws nothing.
    const frame = requestAnimationFrame(() => redraw((frames) => frames + 1));
    return () => cancelAnimationFrame(frame);
  });
  return state.shown;
}
