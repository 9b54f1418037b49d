// A square figure that can be zoomed and panned.

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Param } from '../link/store';
import { Button, classes } from '../ui/controls';

/** Half the side of the view: the engine's figures, and a margin. */
export const HALF = 260;
export const MAX_ZOOM = 64;

/** The magnification, and the point at the centre. */
export type Zoom = readonly [k: number, x: number, y: number];
export const WHOLE: Zoom = [1, 0, 0];

export function clampZoom([k, x, y]: Zoom): Zoom {
  const scale = Math.min(MAX_ZOOM, Math.max(1, k));
  const within = (c: number) => Math.max(HALF / scale - HALF, Math.min(HALF - HALF / scale, c));
  return [scale, within(x), within(y)];
}

interface StageProps {
  label: string;
  zoom: Param<Zoom>;
  /** What changes with every move. It has a layer of its own, so the rest is not painted again. */
  live?: ComponentChildren;
  /** A further picture with this view box, between those two. */
  between?(viewBox: string): ComponentChildren;
  /** Whether the children hold controls. */
  interactive?: boolean;
  /** Where the pointer is, in the figure's units, and how many of those make a pixel. */
  onPoint?(point?: { x: number; y: number; pixel: number }): void;
  /** Where it was clicked. */
  onChoose?(point: { x: number; y: number }): void;
  children: ComponentChildren;
}

export function Stage({ label, zoom, live, between, interactive, onPoint, onChoose, children }: StageProps) {
  const [k, x, y] = zoom.value;
  const stage = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, PointerEvent>()).current;

  const locate = ({ clientX, clientY }: MouseEvent) => {
    const box = (stage.current as HTMLElement).getBoundingClientRect();
    const [k, x, y] = zoom.value;
    const pixel = (2 * HALF) / k / Math.min(box.width, box.height);
    const [right, down] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
    return { x: x + right * pixel, y: y + down * pixel, pixel };
  };
  /** Magnifies by `factor`, and moves the figure's point `from` to where `to` is now. */
  const change = (factor: number, from = { x, y }, to = from) => {
    const [k, x, y] = zoom.value;
    const by = clampZoom([k * factor, 0, 0])[0] / k;
    zoom.set(clampZoom([k * by, from.x - (to.x - x) / by, from.y - (to.y - y) / by]));
  };

  const onWheel = (event: WheelEvent) => {
    // On a page that scrolls, the plain wheel scrolls it.
    if (!event.ctrlKey && k === 1 && document.documentElement.scrollHeight > innerHeight + 1) return;
    event.preventDefault();
    change(2 ** (-event.deltaY * (event.deltaMode ? 0.08 : event.ctrlKey ? 0.012 : 0.003)), locate(event));
  };
  const onPointerMove = (event: PointerEvent) => {
    const before = event.buttons ? pointers.get(event.pointerId) : undefined;
    if (!before) return onPoint?.(locate(event));
    const apart = (a: MouseEvent, b: MouseEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (before.type === 'pointerdown' && apart(before, event) < 4) return;
    const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    pointers.set(event.pointerId, event);
    if (other) change(apart(event, other) / Math.max(1, apart(before, other)), locate(other));
    else if (k > 1) change(1, locate(before), locate(event));
    if (k > 1) stage.current?.setPointerCapture(event.pointerId);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [right, down] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (right === undefined || k === 1) return;
    event.preventDefault();
    zoom.set(clampZoom([k, x + (60 * right) / k, y + (60 * down) / k]));
  };
  const release = (event: PointerEvent) => pointers.delete(event.pointerId);

  const viewBox = `${x - HALF / k} ${y - HALF / k} ${(2 * HALF) / k} ${(2 * HALF) / k}`;
  const liveLayer = (
    <svg class="picture live" viewBox={viewBox} aria-hidden="true">
      {live}
    </svg>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the zoom buttons inside take the focus for these keys
    <div
      ref={stage}
      class={classes('stage', k > 1 && 'zoomed')}
      onWheel={onWheel}
      onPointerDown={(event) => {
        if ((event.target as Element).closest('button')) return;
        if (event.isPrimary) pointers.clear();
        pointers.set(event.pointerId, event);
        onPoint?.(locate(event));
      }}
      onPointerMove={onPointerMove}
      onPointerUp={(event) => {
        if (pointers.get(event.pointerId)?.type === 'pointerdown') onChoose?.(locate(event));
        release(event);
      }}
      onPointerCancel={release}
      onPointerLeave={(event) => event.pointerType === 'mouse' && onPoint?.()}
      onKeyDown={onKeyDown}
    >
      <svg class="picture still" viewBox={viewBox} role={interactive ? 'group' : 'img'} aria-label={label}>
        {children}
      </svg>
      {between?.(viewBox)}
      {liveLayer}
      <div class="zoom" title="Drag, or use the arrow keys, to pan">
        {k > 1 && <Button icon="fit" label="Show the whole picture" quiet onClick={() => zoom.set(WHOLE)} />}
        <Button icon="plus" label="Zoom in" quiet disabled={k === MAX_ZOOM} onClick={() => change(2)} />
        <Button icon="minus" label="Zoom out" quiet disabled={k === 1} onClick={() => change(0.5)} />
      </div>
    </div>
  );
}
