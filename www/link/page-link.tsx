import type { ComponentChildren } from 'preact';
import { addressOf } from './address';
import type { Params } from './codec';
import { navigate } from './store';

interface Props {
  to: Params;
  class?: string;
  rel?: string;
  /** What it is the current one of, if it is. */
  current?: 'page' | 'step';
  children: ComponentChildren;
}

/** A link within the page, which leaves an entry in the history. */
export function PageLink(props: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.to);
  };
  return (
    <a
      class={props.class}
      rel={props.rel}
      href={addressOf(props.to)}
      aria-current={props.current}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
