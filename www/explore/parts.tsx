// Pieces that several steps use.
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { useJob } from '../engine/hooks';
import type { Format, Options } from '../engine/pkg/hamlift';
import { download } from '../save/files';
import { Button, Segmented, Toggle, Working } from '../ui/controls';
import { sentence } from '../ui/format';
import { CoverPanel } from '../walk/cover-panel';
import { params } from '../walk/params';
import { QuotientPanel } from '../walk/quotient-panel';
import { goTo, jobs, type StepId } from './lab';

interface ControlsProps {
  title: string;
  tools?: ComponentChildren;
  /** The step to offer next, and its name. */
  next?: [StepId, string];
  children: ComponentChildren;
}

/** The left panel of a step. */
export function Controls({ title, tools, next, children }: ControlsProps) {
  const id = useId();
  return (
    <section class="panel controls" aria-labelledby={id}>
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

export function Failure({ error }: { error?: Error }) {
  return error ? (
    <p class="error" role="alert">
      {sentence(error.message)}
    </p>
  ) : null;
}

interface EntryProps {
  label: string;
  action: string;
  /** What is in use. The reader's draft stays until this changes. */
  value: string;
  placeholder?: string;
  /** May reject, with the reason to show. */
  onSubmit(text: string): unknown;
}

/** Text that takes effect with Enter or its button. */
export function Entry({ label, action, value, placeholder, onSubmit }: EntryProps) {
  const [draft, setDraft] = useState(value);
  const [error, setError] = useState<Error>();
  useEffect(() => {
    setDraft(value);
    setError(undefined);
  }, [value]);
  const submit = () => Promise.resolve(onSubmit(draft)).then(() => setError(undefined), setError);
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
          rows={draft.length > 30 || draft.includes('\n') ? 2 : 1}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={error ? true : undefined}
          placeholder={placeholder}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <Button onClick={submit}>{action}</Button>
      <Failure error={error} />
    </div>
  );
}

const FORMATS: [Format, string, string][] = [
  ['sparse6', 'sparse6 (nauty)', 's6'],
  ['graph6', 'graph6 (nauty)', 'g6'],
  ['dot', 'DOT (Graphviz)', 'dot'],
  ['graphml', 'GraphML', 'graphml'],
  ['hcp', 'HCP (TSPLIB)', 'hcp'],
  ['edges', 'Edge list', 'txt'],
];

/** Downloads the graph that `options` name: the quotient if they have a subgroup. */
export function GraphExport({ name, options }: { name: string; options: Options }) {
  const job = useJob(jobs, options);
  const save = async (format: Format, extension: string) => {
    const text = await job.run('exportGraph', [format, options]);
    if (text !== undefined) download(`${name.replaceAll(' ', '-')}.${extension}`, text);
  };
  return (
    <>
      <details class="export">
        <summary>Export the {name}</summary>
        <div class="row">
          {FORMATS.map(([format, title, extension]) => (
            <Button key={format} onClick={() => save(format, extension)}>
              {title}
            </Button>
          ))}
        </div>
      </details>
      {job.pending && <Working progress={job.progress} onCancel={job.cancel} />}
      <Failure error={job.error} />
    </>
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
  return (
    <QuotientPanel
      zoom={params.quotientZoom}
      layout={layout.value}
      voltages={voltages.value}
      tools={tools}
      {...props}
    />
  );
}

/** The cover, with its settings in the link. */
export function Cover(props: Parameters<typeof CoverPanel>[0]) {
  return <CoverPanel view={params.cover} chords={params.chords} zoom={params.coverZoom} {...props} />;
}
