// A text box that can mark a fault and light one span.
import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grouped } from './format';

/** From and to, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

interface EditorProps {
  label: string;
  value: string;
  onInput(text: string): void;
  placeholder?: string;
  fault?: Span;
  /** A signal, so that playback does not redraw the text. */
  lit?: ReadonlySignal<Span | undefined>;
  /** The id of what explains the text. */
  describedBy?: string;
}

/** Browsers take seconds to lay out a text box with much more than this. */
const MAX_EDITABLE = 200_000;
const PREVIEW = 4000;

export function Editor({ label, value, onInput, placeholder, fault, lit, describedBy }: EditorProps) {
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
        <Mark kind="fault" mirror={mirror} text={text} span={fault} />
        {lit && <LitMark mirror={mirror} text={text} lit={lit} />}
        <textarea
          aria-label={label}
          aria-invalid={fault ? true : undefined}
          aria-describedby={describedBy}
          placeholder={placeholder}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          readOnly={long}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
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

interface MarkProps {
  mirror: RefObject<HTMLDivElement | null>;
  text: string;
}

function LitMark({ lit, ...props }: MarkProps & Required<Pick<EditorProps, 'lit'>>) {
  return <Mark kind="lit" span={lit.value} {...props} />;
}

function Mark({ kind, mirror, text, span }: MarkProps & { kind: string; span?: Span }) {
  const mark = useRef<HTMLElement>(null);
  const shown = span && span.start <= text.length;
  useLayoutEffect(() => {
    const [element, page] = [mark.current, mirror.current];
    if (!shown || !element || !page?.firstChild) return;
    const node = page.firstChild;
    const place = () => {
      const range = new Range();
      range.setStart(node, span.start);
      range.setEnd(node, Math.min(Math.max(span.end, span.start + 1), text.length + 1));
      const rects = [...range.getClientRects()];
      const rect = rects.find(({ width }) => width > 0) ?? rects[0];
      if (!rect) return;
      const origin = page.getBoundingClientRect();
      const top = rect.top - origin.top;
      const box = page.closest('.editor') as HTMLElement;
      const hidden = top < box.scrollTop || top + rect.height > box.scrollTop + box.clientHeight;
      if (hidden && !box.contains(document.activeElement)) box.scrollTop = top - 10;
      element.style.cssText = `translate:${rect.left - origin.left}px ${top}px;width:${rect.width}px;height:${rect.height}px`;
    };
    place();
    addEventListener('resize', place);
    return () => removeEventListener('resize', place);
  }, [shown, span?.start, span?.end, text]);
  return shown ? <mark class={kind} ref={mark} data-start={span.start} data-end={span.end} /> : null;
}
