// The picker: a puzzle by its kind and size, the examples, and every small board.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ask } from '../engine';
import type { Params } from '../link/codec';
import { Button } from '../ui/controls';
import { roughly } from '../ui/format';
import { params } from '../walk/params';
import { EXAMPLES } from './examples';
import { PuzzleForm } from './form';
import { Gallery } from './gallery';
import { openPuzzle, spaceOptions } from './space';

export default function PickerDialog({ onClose }: { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const open = (link: Params) => {
    openPuzzle(link);
    close();
  };
  const states = ask('describe', params.graph.value ? null : [spaceOptions()]).value?.states;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog, as a click beside it does
    <dialog
      class="picker"
      aria-label="Choose a puzzle"
      ref={dialog}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="picker-head">
        <h2>Choose a puzzle</h2>
        <span class="hint">
          {states !== undefined && `${roughly(states)} ${states === 1 ? 'state' : 'states'}`}
        </span>
        <Button primary onClick={close}>
          Done
        </Button>
      </div>
      <div class="picker-body">
        <div class="stack picker-form">
          <PuzzleForm />
        </div>
        <div class="stack">
          {Object.entries(EXAMPLES).map(([heading, examples]) => (
            <div key={heading} class="stack">
              <h3 class="label">{heading}</h3>
              <div class="cards">
                {examples.map(({ title, note, link }) => (
                  <button key={title} type="button" aria-label={title} onClick={() => open(link)}>
                    <span class="prose">{title}</span>
                    <span class="hint">{note}</span>
                  </button>
                ))}
              </div>
            </div>
          ))}
          <Gallery onChoose={open} />
        </div>
      </div>
    </dialog>
  );
}
