import type { ComponentChildren } from 'preact';

/** What an editor of the puzzle puts in its panel. */
export interface Editing {
  picture: ComponentChildren;
  tools?: ComponentChildren;
  help: string;
}
