// Components whose code loads when they are first shown.
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from './controls';

export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const loaded = signal<{ default: ComponentType<Props> } | Error>();
  return (props: Props) => {
    useEffect(() => {
      const settle = (outcome: typeof loaded.value) => (loaded.value = outcome);
      load().then(settle, settle);
    }, []);
    const module = loaded.value;
    if (!(module instanceof Error)) return module ? <module.default {...props} /> : null;
    return (
      <div class="empty" role="alert">
        <p>This part of the page could not be downloaded. Your input is kept in the address.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
