// The page's buttons, switches and menus.
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Progress } from '../engine/pkg/hamlift';
import { Icon, type IconName } from './icons';

interface ButtonProps {
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  primary?: boolean;
  /** No outline until pointed at. */
  quiet?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** What it began is still under way. */
  busy?: boolean;
  disabled?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { icon, label, primary, quiet, disabled, children } = props;
  return (
    <button
      type="button"
      class={classes('button', primary && 'primary', quiet && 'quiet', children === undefined && 'square')}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-busy={props.busy || undefined}
      // A button that is truly disabled while it has the focus strands the keyboard.
      aria-disabled={disabled || undefined}
      onClick={() => disabled || props.onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(' ');

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: readonly (readonly [T, ComponentChildren])[];
  onChange(value: T): void;
}

/** A row of exclusive choices, all in sight. */
export function Segmented<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={String(option)}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <span class="select">
      <select
        aria-label={label}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}

interface ToggleProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Toggle({ checked, onChange, children }: ToggleProps) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

interface MenuProps {
  text?: ComponentChildren;
  icon?: IconName;
  label?: string;
  /** It holds a form, so pressing a button inside does not close it. */
  form?: boolean;
  /** Rendered only while open. */
  children: ComponentChildren;
}

export function Menu({ text, icon, label, form, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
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
    if (!form) menu.addEventListener('click', choose, listening);
    // It hangs from the button's right edge, unless that would leave the screen.
    const popover = menu.lastElementChild as HTMLElement;
    const resized = new ResizeObserver(() => {
      const left = menu.getBoundingClientRect().right - popover.offsetWidth;
      popover.style.translate = `${Math.max(0, 8 - left)}px`;
    });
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

/** A bar for running work, with its stage in words and a way out. */
export function Working({ progress, onCancel }: { progress?: Progress; onCancel?(): void }) {
  const stage = progress?.stage ?? 'working';
  return (
    <div class="working">
      <progress aria-label={stage} value={progress?.total ? progress.done / progress.total : undefined} />
      <span>{stage}…</span>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}
