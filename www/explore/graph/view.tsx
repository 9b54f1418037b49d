// Any graph: its most symmetric Hamiltonian cycle, the quotient that it lifts from, and why none has more symmetry.
import './graph.css';
import { ask } from '../../engine';
import type { Format } from '../../engine/pkg/hamlift';
import { PuzzleForm } from '../../puzzle/form';
import { download } from '../../save/files';
import { plural } from '../../ui/format';
import { params } from '../../walk/params';
import { ExportMenu } from '../export';
import { Controls, ExamplesButton } from '../parts';
import { openFile, report } from './choice';
import { type Drawn, FigurePanel } from './figure';
import { Result } from './result';
import { questions, source } from './source';

function save(format: Format, extension: string) {
  const { text, options } = source();
  ask('convertGraph', [text, format, options])
    .result()
    .then((file) => download(`graph.${extension}`, file), report);
}

function explain({ cycle, lower = 1, witness }: Drawn) {
  if (witness) {
    const forced = witness.cycle ? ', and the forced edges that close too soon are crimson' : '';
    return `The vertices that rule out a cycle are ringed${forced}.`;
  }
  if (!cycle) return undefined;
  const ring = 'The cycle is the ring, and the other edges are its chords.';
  if (lower === 1) return ring;
  return `${ring} A turn by the shaded ${plural(cycle.length / lower, 'place')} takes each chord to one of its colour.`;
}

export default function GraphView() {
  const asked = questions();
  const result: Drawn | undefined = asked.compression.value ?? asked.search.value;
  const fold = result?.lower ?? 0;
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  };
  return (
    <section
      class="graph-view"
      aria-label="Graph"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={drop}
    >
      <Controls title="Choose a graph" tools={<ExamplesButton />}>
        <PuzzleForm />
        <ExportMenu name="graph" onSave={save} />
      </Controls>
      <Result {...asked} />
      <FigurePanel
        name="ring"
        title={result && !result.cycle ? 'The graph' : 'The ring'}
        result={result}
        zoom={params.coverZoom}
        caption={result && explain(result)}
      />
      {(asked.compression.pending || fold > 1) && (
        <FigurePanel
          name="quotient"
          title="Its quotient"
          result={result}
          zoom={params.quotientZoom}
          caption={
            result &&
            `One period, closed up. A number is a voltage: how many periods on the edge leads, modulo ${fold}.`
          }
        />
      )}
    </section>
  );
}
