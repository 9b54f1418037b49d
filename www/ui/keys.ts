// The page's own keys, which give way to whatever control has the focus.
import { useLayoutEffect } from 'preact/hooks';

/** These take every key. */
const TAKES_KEYS =
  'textarea, select, input:not([type=radio], [type=checkbox], [type=range]), dialog, .menu:has(.popover)';

/** `act` hears the keys that no control wants, and says whether it has used one. */
export function usePageKeys(act: (event: KeyboardEvent, target: Element) => boolean) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!target.closest(TAKES_KEYS) && act(event, target)) event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** Where the arrows make moves: on the puzzle, and on its row of moves. */
export const isOnPuzzle = (target: Element) => !!target.closest('.puzzle, .moves');
