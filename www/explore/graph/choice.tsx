// The choice of a graph: a famous one, a text or a file.
import { ask } from '../../engine';
import { chooseFile } from '../../save/files';
import { Button, Select } from '../../ui/controls';
import { Entry } from '../../ui/entry';
import { grouped, sentence } from '../../ui/format';
import { notify } from '../../ui/notices';
import { params } from '../../walk/params';
import { openGraph, openText, source, turnTo } from './source';

/** A longer text would be slow to lay out in its box, and nobody edits it there. */
const MAX_EDITABLE = 20_000;

export const report = (error: Error) => notify(sentence(error.message));

export const openFile = (file: File) =>
  ask('readFile', [file])
    .result()
    .then(openText)
    .catch((error) => notify(`${file.name} could not be opened. ${sentence(error.message)}`));

export default function GraphForm() {
  const { text } = source();
  const names = ask('graphNames', []).value ?? [];
  const count = ask('countGraphs', [text]).value ?? 1;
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
          onChange={openGraph}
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
        Edges, lists of neighbours, a matrix, graph6, sparse6, HCP, DIMACS, an LCF code such as{' '}
        <code>[5,-5]^7</code>, or a name such as <code>gp:12,5</code>.
      </p>
    </>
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
