// A button that opens a list of buttons.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './controls';
import { Icon, type IconName } from './icons';

interface MenuProps {
  text?: ComponentChildren;
  icon?: IconName;
  label?: string;
  /** Rendered only while open. */
  children: ComponentChildren;
}

/** Down and Up go round a menu's items, from its button to the first or the last. */
function goThrough(menu: Element, event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...menu.querySelectorAll<HTMLElement>('.popover button')];
  const at = items.indexOf(event.target as HTMLElement);
  items.at((at < 0 ? Math.min(0, step) : at + step) % items.length)?.focus();
}

/** It hangs from the button's right edge, unless that would leave the screen. */
function keepOnScreen(menu: Element, popover: HTMLElement) {
  const left = menu.getBoundingClientRect().right - popover.offsetWidth;
  popover.style.translate = `${Math.max(0, 8 - left)}px`;
}

export function Menu({ text, icon, label, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = root.current;
    if (!open || !menu) return;
    const listening = new AbortController();
    const close = () => {
      setOpen(false);
      menu.querySelector('button')?.focus();
    };
    const leave = (event: Event) => menu.contains(event.target as Node) || setOpen(false);
    const choose = (event: Event) => (event.target as Element).closest('.popover button') && close();
    addEventListener('pointerdown', leave, listening);
    addEventListener('focusin', leave, listening);
    addEventListener('keydown', (event) => event.key === 'Escape' && close(), listening);
    menu.addEventListener('keydown', (event) => goThrough(menu, event), listening);
    menu.addEventListener('click', choose, listening);
    const popover = menu.lastElementChild as HTMLElement;
    const resized = new ResizeObserver(() => keepOnScreen(menu, popover));
    resized.observe(popover);
    return () => {
      listening.abort();
      resized.disconnect();
    };
  }, [open]);
  return (
    <div class="menu" ref={root}>
      <Button icon={icon} label={label} quiet expanded={open} onClick={() => setOpen(!open)}>
        {text && (
          <>
            {text}
            <Icon name="down" />
          </>
        )}
      </Button>
      {open && <div class="popover">{children}</div>}
    </div>
  );
}
