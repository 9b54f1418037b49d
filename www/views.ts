import type { ComponentType } from 'preact';
import CheckView from './check/view';

export interface View {
  /** The value of `view` in a link. */
  id: string;
  title: string;
  load(): Promise<{ default: ComponentType }>;
}

/** The first is the default, and the only one that loads with the page. */
export const views: View[] = [
  { id: 'check', title: 'Check', load: async () => ({ default: CheckView }) },
  { id: 'explore', title: 'Explore', load: () => import('./explore/view') },
  { id: 'tour', title: 'Tour', load: () => import('./tour/view') },
  { id: 'solve', title: 'Solve', load: () => import('./solve/view') },
];
