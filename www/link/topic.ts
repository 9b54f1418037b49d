import type { Params } from './codec';

/** Views of one topic share their parameters; each topic keeps its own while another is shown. */
export function topicOf({ view }: Params) {
  return view === 'tour' || view === 'solve' ? view : 'word';
}
