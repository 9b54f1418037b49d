import { useState } from 'preact/hooks';

/** A value that a component shows a control for. A link parameter is one. */
export interface Setting<T> {
  readonly value: T;
  set(value: T): void;
}

/** The owner's setting if there is one, and otherwise the component's own. */
export function useSetting<T>(given: Setting<T> | undefined, initial: T): Setting<T> {
  const [value, set] = useState(initial);
  return given ?? { value, set };
}
