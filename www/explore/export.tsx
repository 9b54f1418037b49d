// Saving a graph in the formats of other programs.
import { Job } from '../engine/job';
import type { Format, Options } from '../engine/pkg/hamlift';
import { download } from '../save/files';
import { Button, Working } from '../ui/controls';
import { Failure } from './entry';

const exporting = new Job<'exportGraph', Options>('exportGraph', 'explore');

const FORMATS: [Format, string, string][] = [
  ['sparse6', 'sparse6 (nauty)', 's6'],
  ['graph6', 'graph6 (nauty)', 'g6'],
  ['dot', 'DOT (Graphviz)', 'dot'],
  ['graphml', 'GraphML', 'graphml'],
  ['hcp', 'HCP (TSPLIB)', 'hcp'],
  ['dimacs', 'DIMACS', 'col'],
  ['edges', 'Edge list', 'txt'],
];

/** Downloads the graph that `options` name: the quotient if they have a subgroup. */
export function GraphExport({ name, options }: { name: string; options: Options }) {
  const { pending, progress } = exporting.latest.value;
  const save = async (format: Format, extension: string) => {
    const text = await exporting.run(options, [format, options]);
    if (text !== undefined) download(`${name.replaceAll(' ', '-')}.${extension}`, text);
  };
  return (
    <>
      <ExportMenu name={name} onSave={save} />
      {pending && <Working progress={progress} onCancel={() => exporting.cancel()} />}
      <Failure error={exporting.of(options).error} />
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
