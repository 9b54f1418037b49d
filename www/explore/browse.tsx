import { useMemo, useState } from 'preact/hooks';
import { ask } from '../engine';
import type { CycleClass, Cycles, Options, QuotientFigure } from '../engine/pkg/hamlift';
import { Graph, kindStyle } from '../pictures/graph';
import { Button, Select } from '../ui/controls';
import { plural, roughly } from '../ui/format';
import { TableMenu } from '../ui/table';
import { Unanswered } from '../ui/working';
import { params } from '../walk/params';
import { loadHere, mode, type StepProps, shownOptions } from './lab';
import { Controls, Pictures } from './parts';

/** Larger quotients have too many cycles to list, and no legible thumbnail. */
const MAX_VERTICES = 150;
const PAGE = 120;

const { lifts } = params;

export function Browse({ walk }: StepProps) {
  const options = shownOptions(walk);
  const figure = walk.scene?.quotient;
  const small = figure && figure.vertices <= MAX_VERTICES;
  const found = ask('classes', options && small ? [{ ...options, timeLimit: 3, memoryLimit: 16 }] : null);
  const cycles = found.value;
  return (
    <>
      <Controls title="A cycle" next={['lift', 'its lift']}>
        <Unanswered question={found} />
        {walk.scene && !small && (
          <>
            <p class="prose">
              With {roughly(walk.scene.summary.vertices)} vertices, this quotient is too large to list its
              cycles.
            </p>
            <Button primary onClick={() => mode.set('find')}>
              Search for one
            </Button>
          </>
        )}
        {cycles && options && figure && (
          <Gallery
            key={options.subgroup}
            word={walk.spec?.word ?? ''}
            cycles={cycles}
            options={options}
            figure={figure}
            onChoose={(text) => loadHere(walk, text)}
          />
        )}
      </Controls>
      <Pictures walk={walk} />
    </>
  );
}

interface GalleryProps {
  word: string;
  cycles: Cycles;
  options: Options;
  figure: QuotientFigure;
  onChoose(word: string): void;
}

function Gallery({ word, cycles: { classes, words, complete }, options, figure, onChoose }: GalleryProps) {
  const [limit, setLimit] = useState(PAGE);
  const sizes = [...new Set(classes.map(({ cycles }) => String(cycles)))];
  const filter = sizes.includes(lifts.value) ? lifts.value : '';
  const liftingTo = (size: string) => classes.filter(({ cycles }) => !size || String(cycles) === size);
  const shown = liftingTo(filter).slice(0, limit);
  const traces = ask('traces', [options, shown.map(({ word }) => word)]);
  const plain = word.replace(/\s+/g, '');
  const isCurrent = (member: string) => member.replaceAll(' ', '') === plain;
  // The members start at the start's vertex. The paper's words, which do not, are rotations of them.
  const isRotation = (member: string) => {
    const letters = member.replaceAll(' ', '');
    return letters.length === plain.length && letters.repeat(2).includes(plain);
  };
  const current = useMemo(() => classes.find(({ members }) => members.some(isRotation)), [classes, plain]);

  if (classes.length === 0) {
    return (
      <p class="prose">
        {complete
          ? 'This quotient has no Hamiltonian cycle: the search was exhaustive.'
          : 'No cycle turned up before the search was stopped.'}
      </p>
    );
  }
  const table = () => ({
    columns: ['word', 'words in its class', 'cycles in the lift'],
    rows: liftingTo(filter).map(({ word, words, cycles }) => [word, words, cycles]),
  });
  const choices = sizes.map(
    (size) => [size, `Lift to ${plural(+size, 'cycle')} (${liftingTo(size).length})`] as const,
  );
  return (
    <>
      <p class="hint">
        {complete ? '' : 'The search was stopped at '}
        {plural(words, 'word')} in {plural(classes.length, 'class', 'classes')} under rotation, reversal and
        reflection. Under each, the cycles in its lift.
      </p>
      <div class="row pinned">
        <Select
          label="Filter by lift"
          value={filter}
          onChange={lifts.set}
          options={[['', 'All lifts'], ...choices]}
        />
        <span class="spring" />
        <TableMenu name="classes" table={table} />
        {current && <Members of={current} index={current.members.findIndex(isCurrent)} onChoose={onChoose} />}
      </div>
      <div class="gallery">
        {shown.map((item, i) => (
          <button
            key={item.word}
            type="button"
            title={item.word}
            aria-pressed={item === current}
            onClick={() => onChoose(item.word)}
          >
            <Thumbnail figure={figure} edges={traces.value?.[i]} />
            <span class="hint">
              <b>#{classes.indexOf(item) + 1}</b> {plural(item.cycles, 'cycle')}
            </span>
          </button>
        ))}
      </div>
      {liftingTo(filter).length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </>
  );
}

function Members({
  of: { members },
  index,
  onChoose,
}: {
  of: CycleClass;
  index: number;
  onChoose(word: string): void;
}) {
  const by = (step: number) => () =>
    onChoose(members[index < 0 ? 0 : (index + step + members.length) % members.length]);
  return (
    <div class="row members">
      <Button icon="back" label="Previous member" onClick={by(-1)} />
      <span>
        {index < 0 ? plural(members.length, 'member') : `Member ${index + 1} of ${members.length}`} in its
        class
      </span>
      <Button icon="forward" label="Next member" onClick={by(1)} />
    </div>
  );
}

function Thumbnail({ figure, edges = new Uint32Array() }: { figure: QuotientFigure; edges?: Uint32Array }) {
  const graph = new Graph(figure);
  const path = (kind: number) =>
    Array.from(edges, (e) => (figure.edges[e].kind === kind ? graph.path(e) : '')).join('');
  return (
    <svg viewBox="-260 -260 520 520" aria-hidden="true">
      {figure.kinds.map(({ forward }, kind) => (
        <path
          key={forward}
          class="edge"
          d={path(kind)}
          stroke={kindStyle(kind).stroke}
          stroke-width={kind ? 5 : 12}
        />
      ))}
    </svg>
  );
}
