// The board or group that the word is judged on, and the way to another.

import type { Board } from '../engine/pkg/hamlift';
import { parseBoard } from '../engine/text';
import { lazy } from '../ui/lazy';
import { Menu } from '../ui/menu';
import { params } from '../walk/params';

const SpaceChooser = lazy(() => import('../explore/space'));

export function SpaceMenu({ board }: { board?: Board }) {
  const group = params.group.value;
  const named = parseBoard(params.board.value) ?? board;
  const text = group ? (
    (/^[a-z-]{1,16}(:\d{1,3})?$/.exec(group)?.[0] ?? 'Your group')
  ) : named ? (
    <span>
      {named.rows} × {named.cols}
      <span class="kind"> {named.kind === 'flat' ? 'board' : named.kind}</span>
    </span>
  ) : (
    'Board'
  );
  return (
    <div class="space-menu" title="Choose a board or a group">
      <Menu text={text}>
        <SpaceChooser board={board} />
      </Menu>
    </div>
  );
}
