// The choice of a graph: a famous one, a text or a file.
import { ask } from '../../engine';
import { checkpoint, type Param } from '../../link/store';
import { chooseFile } from '../../save/files';
import { Button, Select, Toggle } from '../../ui/controls';
import { Entry } from '../../ui/entry';
import { grouped, sentence } from '../../ui/format';
import { notify } from '../../ui/notices';
import { params } from '../../walk/params';
import { openGraph, openText, reading, source, turnTo } from './source';

/** A longer text would be slow to lay out in its box, and nobody edits it there. */
const MAX_EDITABLE = 20_000;

export const report = (error: Error) => notify(sentence(error.message));

export const openFile = (file: File) =>
  ask('readGraphFile', [file])
    .result()
    .then(({ text, inputFormat }) => openText(text, { inputFormat }))
    .catch((error) => notify(`${file.name} could not be opened. ${sentence(error.message)}`));

export default function GraphForm() {
  const { text } = source();
  const names = ask('graphNames', []).value ?? [];
  const count = ask('countGraphs', [text, reading()]).value ?? 1;
  const named = names.some((name) => name.text === text);
  const isLong = text.length > MAX_EDITABLE;
  return (
    <>
      <div class="row famous">
        <Select
          label="Famous graph"
          value={named ? text : ''}
          options={[
            ...(named ? [] : [['', 'Your own'] as const]),
            ...names.map(({ text, title }) => [text, title] as const),
          ]}
          onChange={(name) => openGraph(name)}
        />
        <Button onClick={() => chooseFile(openFile)}>Open a file…</Button>
      </div>
      {count > 1 && <Pager count={count} />}
      <Entry
        label="Or paste or drop your own"
        action="Use"
        value={isLong ? '' : text}
        placeholder={isLong ? `${grouped(text.length)} characters are in use` : '0-1, 1-2, 2-0'}
        onSubmit={openText}
      />
      <p class="hint">
        Edges, a matrix, graph6, DOT, GraphML, CSV, HCP and more, an LCF code such as <code>[5,-5]^7</code>,
        or a name such as <code>gp:12,5</code>.
      </p>
      <Formats />
    </>
  );
}

/** For a text that could be read in more than one way. */
function Formats() {
  const { inputFormat, directed } = params;
  const formats = ask('inputFormats', []).value ?? [inputFormat.value].filter(Boolean);
  const reread =
    <T,>(param: Param<T>) =>
    (value: T) => {
      checkpoint();
      param.set(value);
    };
  return (
    <div class="row toggles">
      <Select
        label="Input format"
        value={inputFormat.value}
        options={[['', 'Any format'], ...formats.map((name) => [name, name] as const)]}
        onChange={reread(inputFormat)}
      />
      <Toggle checked={directed.value} onChange={reread(directed)}>
        Edges are arcs
      </Toggle>
    </div>
  );
}

/** Goes through a file of several graphs. */
function Pager({ count }: { count: number }) {
  const number = params.graphNumber.value;
  const typed = ({ valueAsNumber }: HTMLInputElement) =>
    valueAsNumber && turnTo(Math.max(1, Math.min(count, Math.round(valueAsNumber))));
  return (
    <div class="row pager">
      <Button icon="back" label="Previous graph" disabled={number <= 1} onClick={() => turnTo(number - 1)} />
      <Button
        icon="forward"
        label="Next graph"
        disabled={number >= count}
        onClick={() => turnTo(number + 1)}
      />
      <label>
        Graph{' '}
        <input
          class="field"
          type="number"
          min={1}
          max={count}
          value={number}
          onChange={(event) => typed(event.currentTarget)}
        />{' '}
        of {grouped(count)}
      </label>
    </div>
  );
}
