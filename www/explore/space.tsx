// The choice of a board and its size, or of a group by its generators.
import './explore.css';
import { batch } from '@preact/signals';
import { ask } from '../engine';
import type { Board, Kind } from '../engine/pkg/hamlift';
import { boardName, parseBoard } from '../engine/text';
import { checkpoint, type Param } from '../link/store';
import { Segmented, Select, Toggle } from '../ui/controls';
import { plural, range, sentence } from '../ui/format';
import { changeSpace, params, spaceOptions } from '../walk/params';
import { Entry } from './entry';
import { Reading } from './reading';

/** The engine's limit for a state graph. */
const MAX_CELLS = 100;
/** Longer boards can be named in a link. */
const MAX_SIDE = 16;

const FIRST_BOARD: Board = { kind: 'cylinder', rows: 2, cols: 3 };

/** `board` is the one on show, as the engine read it. */
export default function SpaceChooser({ board: shown }: { board?: Board }) {
  // The controls follow the link at once, when it is as they write it.
  const named = parseBoard(params.board.value);
  const written = named && named.rows * named.cols <= MAX_CELLS ? named : undefined;
  const board = written ?? shown ?? FIRST_BOARD;
  return (
    <>
      <KindChoice value={params.group.value ? 'group' : board.kind} board={board} />
      {params.group.value ? <GroupChoice /> : <BoardChoice board={board} />}
    </>
  );
}

type SpaceKind = Kind | 'group' | 'graph';

/** Another kind of board keeps the size of `board`. */
export function KindChoice({ value, board = FIRST_BOARD }: { value: SpaceKind; board?: Board }) {
  const choose = (kind: SpaceKind) => {
    if (kind === 'group') return changeSpace({ group: 'adjacent:4' });
    if (kind === 'graph') return changeSpace({ view: 'explore', graph: 'foster' });
    // With fewer than three rows, a torus would be the cylinder again.
    setBoard(kind === 'torus' && board.rows < 3 ? { kind, rows: 3, cols: 3 } : { ...board, kind });
  };
  return (
    <Segmented
      label="Kind"
      value={value}
      onChange={choose}
      options={[
        ['cylinder', 'Cylinder'],
        ['torus', 'Torus'],
        ['flat', 'Flat'],
        ['group', 'Group'],
        ['graph', 'Graph'],
      ]}
    />
  );
}

const setBoard = (board: Board) => changeSpace({ board: boardName(board) });

function BoardChoice({ board }: { board: Board }) {
  const sizes = (own: number, other: number, unit: string) =>
    range(MAX_CELLS + 1)
      .filter((size) => size === own || (size <= MAX_SIDE && size * other >= 2 && size * other <= MAX_CELLS))
      .map((size) => [size, plural(size, unit)] as const);
  return (
    <>
      <div class="row">
        <Select
          label="Rows"
          value={board.rows}
          options={sizes(board.rows, board.cols, 'row')}
          onChange={(rows) => setBoard({ ...board, rows })}
        />
        ×
        <Select
          label="Columns"
          value={board.cols}
          options={sizes(board.cols, board.rows, 'column')}
          onChange={(cols) => setBoard({ ...board, cols })}
        />
      </div>
      <div class="row">
        <span class="hint">Letters name the way of</span>
        <Segmented
          label="Letters name the way of"
          value={params.letters.value}
          onChange={params.letters.set}
          options={[
            ['blank', 'the blank'],
            ['tile', 'the tile'],
          ]}
        />
      </div>
    </>
  );
}

/** Reads the same generators, and the same word, in another way. */
const reread = (flag: Param<boolean>) => (on: boolean) => {
  checkpoint();
  batch(() => {
    flag.set(on);
    params.splicedFrom.set('');
  });
};

function GroupChoice() {
  const families = ask('families', []).value ?? [];
  const { directed, leftToRight } = spaceOptions();
  const reading = ask('describe', [spaceOptions()]).value?.group;
  const [name, size] = params.group.value.split(':');
  const family = families.find((family) => family.name === name);
  const apply = (group: string) =>
    changeSpace({ group, ...(directed && { directed: '1' }), ...(leftToRight && { 'left-to-right': '1' }) });
  const typed = (group: string) =>
    ask('describe', [{ group, directed, leftToRight }])
      .result()
      .then(() => apply(group));
  const setFamily = (name: string, size: number) => {
    const { min, max } = families.find((family) => family.name === name) ?? {};
    if (min && max) apply(`${name}:${Math.max(min, Math.min(max, size))}`);
  };
  return (
    <>
      <div class="row">
        <Select
          label="Family"
          value={family?.name ?? ''}
          options={[
            ...(family ? [] : [['', 'Your own'] as const]),
            ...families.map(({ name }) => [name, name] as const),
          ]}
          onChange={(name) => setFamily(name, Number(size) || 4)}
        />
        {family && family.min < family.max && (
          <Select
            label="Size"
            value={Number(size) || family.min}
            options={range(family.max + 1)
              .slice(family.min)
              .map((n) => [n, `n = ${n}`])}
            onChange={(n) => setFamily(name, n)}
          />
        )}
      </div>
      {family && <p class="hint">{sentence(family.description)}</p>}
      <Entry
        label="Or your own generators"
        action="Use"
        value={family ? '' : params.group.value}
        placeholder="a=(1,2); b=(2,3,4)"
        onSubmit={typed}
      />
      <div class="row toggles">
        <Toggle checked={!!directed} onChange={reread(params.directed)}>
          Directed
        </Toggle>
        <Toggle checked={!!leftToRight} onChange={reread(params.leftToRight)}>
          Left to right, as in GAP
        </Toggle>
      </div>
      {reading && <Reading reading={reading} onLeftToRight={() => reread(params.leftToRight)(true)} />}
    </>
  );
}
