// Messages from anywhere on the page: faults stay until dismissed, confirmations fade.
import { signal } from '@preact/signals';
import { Button } from './controls';

interface Notice {
  /** A new notice replaces the one with its id. */
  id: string;
  text: string;
  actions?: Record<string, () => void>;
}

const notices = signal<Notice[]>([]);
const confirmation = signal('');
let fading: ReturnType<typeof setTimeout>;

export function dismiss(id: string) {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

export function notify(text: string, options: Partial<Notice> = {}) {
  const notice = { id: 'general', text, ...options };
  notices.value = [...notices.peek().filter(({ id }) => id !== notice.id), notice];
}

export function toast(text: string) {
  confirmation.value = text;
  clearTimeout(fading);
  fading = setTimeout(() => (confirmation.value = ''), 2500);
}

export function Notices() {
  return (
    <aside class="notices" aria-label="Notices">
      {notices.value.map(({ id, text, actions = {} }) => (
        <div key={id} class="notice" role="alert">
          <p>{text}</p>
          {Object.entries(actions).map(([label, act]) => (
            <Button key={label} onClick={act}>
              {label}
            </Button>
          ))}
          <Button icon="close" label="Dismiss" quiet onClick={() => dismiss(id)} />
        </div>
      ))}
      <p class="toast" aria-live="polite">
        {confirmation.value}
      </p>
    </aside>
  );
}
