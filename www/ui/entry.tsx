// Text that takes effect with Enter or its button.

import { signal } from '@preact/signals';
import { Button } from './controls';
import { Failure } from './working';

interface Draft {
  text: string;
  /** The value that was in use when it was typed. */
  over: string;
  error?: Error;
}

/** What has been typed and not yet used, by the label of its box. */
const drafts = signal<Record<string, Draft | undefined>>({});

interface EntryProps {
  label: string;
  action: string;
  /** What is in use. The reader's draft is shown for as long as this is what it was typed over. */
  value: string;
  placeholder?: string;
  /** May reject, with the reason to show. */
  onSubmit(text: string): unknown;
}

export function Entry({ label, action, value, placeholder, onSubmit }: EntryProps) {
  const kept = drafts.value[label];
  const { text, error }: Draft = kept?.over === value ? kept : { text: value, over: value };
  const keep = (draft?: Draft) => (drafts.value = { ...drafts.peek(), [label]: draft });
  const submit = () => {
    // More may have been typed by the time the engine has answered.
    const settle = (draft?: Draft) => (drafts.peek()[label]?.text ?? text) === text && keep(draft);
    Promise.resolve(onSubmit(text)).then(
      () => settle(),
      (error) => settle({ text, over: value, error }),
    );
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit();
  };
  return (
    <div class="entry">
      <label>
        <span class="label">{label}</span>
        <textarea
          class="field"
          rows={text.length > 30 || text.includes('\n') ? 2 : 1}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={error ? true : undefined}
          // The browser undoes a draft, and the store what is in use.
          data-undoes-link={text === value || undefined}
          placeholder={placeholder}
          value={text}
          onInput={(event) => keep({ text: event.currentTarget.value, over: value })}
          onKeyDown={onKeyDown}
        />
      </label>
      <Button onClick={submit}>{action}</Button>
      <Failure error={error} />
    </div>
  );
}
