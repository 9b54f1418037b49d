import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Button, classes } from './controls';
import { Menu } from './menu';
import { notify } from './notices';

interface PanelProps {
  title: ComponentChildren;
  /** Names the picture in its Save menu and its files. Without it there is no menu. */
  name?: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  caption?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A titled figure. Every `svg.picture` inside is saved together, as laid out. */
export function Panel({ title, name, tools, caption, children, class: extra }: PanelProps) {
  const id = useId();
  const body = useRef<HTMLDivElement>(null);
  const save = (format: 'svg' | 'png') =>
    import('../save/picture')
      .then(({ savePicture }) => savePicture(body.current as HTMLElement, name as string, format))
      .catch((error) => notify(`The picture could not be saved: ${error.message}.`));
  return (
    <section class={classes('panel', extra)} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {tools}
        {name && (
          <Menu icon="save" label={`Save the ${name} picture`}>
            <Button onClick={() => save('svg')}>Save as SVG</Button>
            <Button onClick={() => save('png')}>Save as PNG</Button>
          </Menu>
        )}
      </header>
      <div class="panel-body" ref={body}>
        {children}
      </div>
      {caption && <footer class="caption">{caption}</footer>}
    </section>
  );
}
