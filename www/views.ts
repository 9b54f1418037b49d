import type { ComponentType } from 'preact';
import CheckView from './check/view';

export interface View {
  /** The value of `view` in a link. */
  id: string;
  title: string;
  /** Views of one topic share their link's parameters; each topic keeps its own while another is shown. */
  topic: string;
  load(): Promise<{ default: ComponentType }>;
}

/** The first is the default, and the only one that loads with the page. */
export const views: View[] = [
  { id: 'check', title: 'Check', topic: 'word', load: async () => ({ default: CheckView }) },
  { id: 'explore', title: 'Explore', topic: 'word', load: () => import('./explore/view') },
  { id: 'tour', title: 'Tour', topic: 'tour', load: () => import('./tour/view') },
  { id: 'solve', title: 'Solve', topic: 'position', load: () => import('./solve/view') },
];
