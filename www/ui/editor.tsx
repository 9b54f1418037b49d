// A box for one of the link's texts, which can mark spans of it.
import { useRef } from 'preact/hooks';
import { noteInput } from '../link/keys';
import { grouped } from './format';
import { type Marked, Marks } from './marks';

interface EditorProps extends Marked {
  label: string;
  value: string;
  onInput(text: string): void;
  placeholder?: string;
  /** The id of what explains the text. */
  describedBy?: string;
}

/** Browsers take seconds to lay out a text box with much more than this. */
const MAX_EDITABLE = 200_000;
const PREVIEW = 4000;

export function Editor({ label, value, onInput, placeholder, describedBy, ...marked }: EditorProps) {
  const mirror = useRef<HTMLDivElement>(null);
  const long = value.length > MAX_EDITABLE;
  const text = long ? value.slice(0, PREVIEW) : value;
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!long && pasted.length <= MAX_EDITABLE) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    onInput(long ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  // The mirror holds the same text, unseen: it gives the box its height, and the marks their places.
  return (
    <div class="editor">
      <div class="editor-page">
        <div class="editor-mirror" aria-hidden="true" ref={mirror}>
          {`${text}\n`}
        </div>
        <Marks mirror={mirror} text={text} {...marked} />
        <textarea
          aria-label={label}
          aria-invalid={marked.fault ? true : undefined}
          aria-describedby={describedBy}
          placeholder={placeholder}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          readOnly={long}
          value={text}
          data-undoes-link
          onInput={(event) => {
            noteInput(event);
            onInput(event.currentTarget.value);
          }}
          onPaste={paste}
        />
      </div>
      {long && (
        <p class="editor-note">
          The first {grouped(PREVIEW)} of {grouped(value.length)} characters: too many to edit here.
        </p>
      )}
    </div>
  );
}
