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
import { FigurePanel } from './figure';
import { Result } from './result';
import { compression, source } from './source';

function save(format: Format, extension: string) {
  const { text, index } = source();
  ask('convertGraph', [text, format, { index }])
    .result()
    .then((file) => download(`graph.${extension}`, file), report);
}

export default function GraphView() {
  const answer = compression();
  const result = answer.value;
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
      <Result answer={answer} />
      <FigurePanel
        name="ring"
        title={result && fold === 0 ? 'The graph' : 'The ring'}
        result={result}
        zoom={params.coverZoom}
        caption={
          result &&
          fold > 0 &&
          (fold === 1
            ? 'The cycle is the ring, and the other edges are its chords.'
            : `The cycle is the ring, and the other edges are its chords. A turn by the shaded ${plural(result.vertices / fold, 'place')} takes each chord to one of its colour.`)
        }
      />
      {(!result || fold > 1) && (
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
