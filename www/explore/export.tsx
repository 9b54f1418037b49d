// Saving a graph in the formats of other programs.

import { signal } from '@preact/signals';
import { ask, type Question } from '../engine';
import type { Format, Options } from '../engine/pkg/hamlift';
import { same } from '../engine/same';
import { download } from '../save/files';
import { Button } from '../ui/controls';
import { Failure, Working } from '../ui/working';

/** The last export that was started. It runs on in any view. */
const exporting = signal<Question<'exportGraph'>>();

const FORMATS: [Format, string, string][] = [
  ['sparse6', 'sparse6 (nauty)', 's6'],
  ['graph6', 'graph6 (nauty)', 'g6'],
  ['digraph6', 'digraph6 (nauty)', 'd6'],
  ['dot', 'DOT (Graphviz)', 'dot'],
  ['graphml', 'GraphML', 'graphml'],
  ['hcp', 'HCP (TSPLIB)', 'hcp'],
  ['dimacs', 'DIMACS', 'col'],
  ['gap', 'GAP (GRAPE)', 'g'],
  ['edges', 'Edge list', 'txt'],
];

/** Downloads the graph that `options` name: the quotient if they have a subgroup. */
export function GraphExport({ name, options }: { name: string; options: Options }) {
  const latest = exporting.value;
  const save = async (format: Format, extension: string) => {
    latest?.cancel();
    const question = ask('exportGraph', [format, options]).asJob('explore');
    exporting.value = question;
    const text = await question.result().catch(() => undefined);
    if (text !== undefined) download(`${name.replaceAll(' ', '-')}.${extension}`, text);
  };
  return (
    <>
      <ExportMenu name={name} onSave={save} />
      {latest?.pending && <Working progress={latest.progress} onCancel={latest.cancel} />}
      {same(latest?.args?.[1], options) && <Failure error={latest?.error} />}
    </>
  );
}

export function ExportMenu({
  name,
  onSave,
}: {
  name: string;
  onSave(format: Format, extension: string): void;
}) {
  return (
    <details class="export">
      <summary>Export the {name}</summary>
      <div class="row">
        {FORMATS.map(([format, title, extension]) => (
          <Button key={format} onClick={() => onSave(format, extension)}>
            {title}
          </Button>
        ))}
      </div>
    </details>
  );
}
