// Pieces that several steps use.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { openPicker } from '../puzzle/picker';
import { TowerPanels } from '../tower/lazy';
import { Button, classes, Segmented, Toggle } from '../ui/controls';
import { CodePanel, hasCode } from '../walk/code-panel';
import { CoverPanel } from '../walk/cover-panel';
import { params } from '../walk/params';
import { QuotientPanel } from '../walk/quotient-panel';
import { showsTower } from '../walk/tower';
import { goTo, type StepId } from './lab';

interface ControlsProps {
  title: string;
  class?: string;
  tools?: ComponentChildren;
  /** The step to offer next, and its name. */
  next?: [StepId, string];
  children: ComponentChildren;
}

/** The left panel of a step. */
export function Controls({ title, tools, next, children, class: extra }: ControlsProps) {
  const id = useId();
  return (
    <section class={classes('panel controls', extra)} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {tools}
      </header>
      <div class="scroller">
        <div class="stack">{children}</div>
      </div>
      {next && (
        <footer>
          <Button onClick={() => goTo(next[0])}>Next: {next[1]} →</Button>
        </footer>
      )}
    </section>
  );
}

/** The quotient, with its layout and voltages in the link. */
export function Quotient(props: Parameters<typeof QuotientPanel>[0]) {
  const { layout, voltages } = params;
  const tools = props.walk.scene?.quotient && (
    <>
      {props.walk.scene.walk?.voltages && (
        <Toggle checked={voltages.value} onChange={voltages.set}>
          Voltages
        </Toggle>
      )}
      <Segmented
        label="Quotient layout"
        value={layout.value}
        onChange={layout.set}
        options={[
          ['structure', 'Structure'],
          ['ring', 'Ring'],
        ]}
      />
    </>
  );
  return <QuotientPanel layout={layout.value} voltages={voltages.value} tools={tools} {...props} />;
}

/** The quotient and the cover, or for a nested word its tower. */
export function Pictures({ walk, layout }: Pick<Parameters<typeof CoverPanel>[0], 'walk' | 'layout'>) {
  const isCode = !layout && hasCode(walk.scene);
  if (showsTower(walk.scene) && !isCode) return <TowerPanels walk={walk} />;
  return (
    <>
      <Quotient walk={walk} />
      {isCode ? <CodePanel walk={walk} /> : <CoverPanel walk={walk} layout={layout} />}
    </>
  );
}

export const ExamplesButton = () => (
  <Button quiet onClick={openPicker}>
    Examples…
  </Button>
);
