// The page's buttons and switches.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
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

let lastPressed: EventTarget | null = null;

/** Whether this is the second half of a double click whose first half put this button under the pointer. */
function isStray({ detail, currentTarget }: MouseEvent) {
  if (detail > 1 && currentTarget !== lastPressed) return true;
  lastPressed = currentTarget;
  return false;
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
      onClick={(event) => isStray(event) || disabled || props.onClick()}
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
