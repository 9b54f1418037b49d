// The button that names the puzzle on show, and opens the choice of another.

import { signal } from '@preact/signals';
import { checkpoint } from '../link/store';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { lazy } from '../ui/lazy';
import { params } from '../walk/params';
import { groupTitle, readName, titleOf } from './names';

const Dialog = lazy(() => import('./dialog'));

export const Workshop = lazy(() => import('./workshop'));

export const WhyNot = lazy(() => import('./why-not'));

const isOpen = signal(false);

export const openPicker = () => (isOpen.value = true);

function puzzleTitle() {
  if (params.group.value) return groupTitle(params.group.value);
  if (params.boardGraph.value) return 'Your board';
  const named = readName(params.board.value);
  return named ? titleOf(named) : 'Board';
}

export function PickerButton() {
  // A phone has room for the size alone.
  const [, size, kind] = /^([\d ×]+\d(?= \p{L}))?(.*)$/u.exec(puzzleTitle()) ?? [];
  return (
    <span class="picker-button" title="Choose a puzzle, or an example">
      <Button expanded={isOpen.value} onClick={openPicker}>
        <span>
          {size}
          <span class={size && 'kind'}>{kind}</span>
        </span>
        <Icon name="down" />
      </Button>
    </span>
  );
}

/** The switches for the two editors. */
export function EditButtons({ canPaint }: { canPaint: boolean }) {
  const button = (edit: 'draw' | 'paint', text: string, label: string) => (
    <Button
      icon={edit === 'draw' ? 'pencil' : 'drop'}
      quiet
      label={label}
      pressed={params.edit.value === edit}
      onClick={() => {
        checkpoint();
        params.edit.set(params.edit.value === edit ? '' : edit);
      }}
    >
      {text}
    </Button>
  );
  return (
    <span class="edit-buttons">
      {!params.group.value && button('draw', 'Draw', 'Draw the board')}
      {canPaint && button('paint', 'Paint', 'Paint pieces alike')}
    </span>
  );
}

/** It stands outside the views, so that it stays open when a choice leads from one to another. */
export function Picker() {
  return isOpen.value ? <Dialog onClose={() => (isOpen.value = false)} /> : null;
}
