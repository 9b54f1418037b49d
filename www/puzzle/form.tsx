// The choice of a puzzle by its kind: a board and its size, a group, or a graph.
import './picker.css';
import { ask } from '../engine';
import type { Params } from '../link/codec';
import { checkpoint } from '../link/store';
import { Segmented, Select } from '../ui/controls';
import { Entry } from '../ui/entry';
import { plural, range } from '../ui/format';
import { lazy } from '../ui/lazy';
import { params } from '../walk/params';
import { GroupForm } from './group-form';
import { type Named, readName, writeName } from './names';
import { changeSpace, followCorner, linked, spaceOptions, spaceParams } from './space';

const GraphForm = lazy(() => import('../explore/graph/choice'));

/** The engine's limit. */
const MAX_CELLS = 100;

const KINDS = [
  ['cylinder', 'Cylinder'],
  ['torus', 'Torus'],
  ['flat', 'Flat'],
  ['other', 'Other'],
  ['group', 'Group'],
  ['graph', 'Graph'],
] as const;

type Kind = (typeof KINDS)[number][0];

/** The boards under Other, each with the first of its sizes to offer. */
const OTHERS = [
  ['mobius:2x4', 'Möbius band'],
  ['klein:3x3', 'Klein bottle'],
  ['flat:2x2x2', 'Box'],
  ['hex:2', 'Hexagon'],
  ['theta', 'Theta graph'],
] as const;

const isSameShape = (a?: Named, b?: Named) => a?.kind === b?.kind && a?.sizes.length === b?.sizes.length;

function kindOf(board?: Named): Kind {
  if (params.graph.value) return 'graph';
  if (params.group.value) return 'group';
  const rectangle = KINDS.slice(0, 3).find(([kind]) => kind === board?.kind && board.sizes.length === 2);
  return rectangle?.[0] ?? 'other';
}

/** The puzzle that was last on show under each of these kinds, which may have taken some typing. */
const lastOf: Record<string, Params> = {
  other: { board: OTHERS[0][0] },
  group: { group: 'adjacent:4' },
  graph: { view: 'explore', graph: 'foster' },
};

const setBoard = (board: Named) =>
  changeSpace({ board: writeName(board), ...(params.letters.value === 'tile' && { letters: 'tile' }) });

export function PuzzleForm() {
  const board = params.boardGraph.value ? undefined : readName(params.board.value);
  const kind = kindOf(board);
  if (kind in lastOf)
    lastOf[kind] =
      kind === 'graph'
        ? { view: 'explore', ...linked(['graph', 'input-format', 'directed']) }
        : spaceParams();
  const choose = (kind: Kind) => {
    if (kind in lastOf) return changeSpace(lastOf[kind]);
    const sizes = board?.sizes.length === 2 ? board.sizes : [2, 3];
    // With fewer than three rows, a torus would be the cylinder again.
    setBoard({ kind, sizes: kind === 'torus' && sizes[0] < 3 ? [3, 3] : sizes });
  };
  return (
    <>
      <div class="kinds">
        <Segmented label="Kind" value={kind} onChange={choose} options={KINDS} />
      </div>
      {kind === 'graph' ? (
        <GraphForm />
      ) : kind === 'group' ? (
        <GroupForm />
      ) : (
        <BoardForm board={board} kind={kind} />
      )}
    </>
  );
}

function BoardForm({ board, kind }: { board?: Named; kind: Kind }) {
  const shape = OTHERS.find(([name]) => isSameShape(readName(name), board))?.[0] ?? '';
  const useGraph = (text: string) =>
    ask('boardOf', [{ boardGraph: text }])
      .result()
      .then(() => changeSpace({ 'board-graph': text }));
  return (
    <>
      <div class="row">
        {kind === 'other' && (
          <Select
            label="Shape"
            value={shape}
            options={shape ? OTHERS : [['', 'Your own'], ...OTHERS]}
            onChange={(name) => changeSpace({ board: name })}
          />
        )}
        {board && <Sizes board={board} />}
      </div>
      {kind === 'other' ? (
        <Entry
          label="Or a graph, in any format"
          action="Use"
          value={params.boardGraph.value}
          placeholder="0-1, 1-2, 2-3, 3-0, 0-2"
          onSubmit={useGraph}
        />
      ) : (
        <Letters />
      )}
      {kind === 'flat' && <Corner />}
    </>
  );
}

const SIDES = [
  ['Rows', 'row'],
  ['Columns', 'column'],
  ['Layers', 'layer'],
];

function Sizes({ board }: { board: Named }) {
  const isHex = board.kind === 'hex';
  const cells = (sizes: number[]) =>
    isHex ? 3 * sizes[0] * (sizes[0] - 1) + 1 : sizes.reduce((a, b) => a * b);
  return board.sizes.map((own, axis) => {
    const fits = (size: number) =>
      cells(board.sizes.with(axis, size)) >= 2 && cells(board.sizes.with(axis, size)) <= MAX_CELLS;
    const sizes = [
      ...new Set([
        ...range(MAX_CELLS + 1)
          .slice(1)
          .filter(fits),
        own,
      ]),
    ];
    const [label, unit] = SIDES[axis];
    return (
      <Select
        key={axis}
        label={isHex ? 'Side' : label}
        value={own}
        options={sizes.map((size) => [size, isHex ? `${size} to a side` : plural(size, unit)])}
        onChange={(size) => setBoard({ ...board, sizes: board.sizes.with(axis, size) })}
      />
    );
  });
}

function Letters() {
  const choose = (mover: typeof params.letters.value) => {
    checkpoint();
    params.letters.set(mover);
    followCorner();
  };
  return (
    <div class="row">
      <span class="hint">Letters name the way of</span>
      <Segmented
        label="Letters name the way of"
        value={params.letters.value}
        onChange={choose}
        options={[
          ['blank', 'the blank'],
          ['tile', 'the tile'],
        ]}
      />
    </div>
  );
}

function Corner() {
  return (
    <div class="row">
      <span class="hint">The blank starts</span>
      <Segmented
        label="The blank starts"
        value={spaceOptions().start}
        onChange={(start) => changeSpace({ ...spaceParams(), start: start ?? '' })}
        options={[
          ['blank-last', 'last'],
          ['blank-first', 'first'],
        ]}
      />
    </div>
  );
}
