// Adds, moves and removes the cells of a board, and joins and parts them.
import { useMemo, useRef, useState } from 'preact/hooks';
import { ask } from '../engine';
import type { BoardFigure } from '../engine/pkg/hamlift';
import { channels, scaled, UNIT } from '../pictures/channels';
import { svgPoint, xy } from '../pictures/geometry';
import { BoardBody, frameOf, WELL } from '../pictures/graph-board';
import { type Spot, Spots } from '../pictures/spots';
import { Button } from '../ui/controls';
import { range } from '../ui/format';
import { Unanswered } from '../ui/working';
import { params } from '../walk/params';
import type { Walk } from '../walk/walk';
import { cycleSearch } from './answer';
import {
  graph6,
  isFree,
  placesText,
  readDrawing,
  vacancies,
  withCell,
  withEdgeToggled,
  withoutCell,
} from './drawing';
import type { Editing } from './editing';
import { usePlaced } from './placed';
import { editSpace, spaceOptions } from './space';
import { looksIn, positionOf, unusedLook } from './start';

/** The engine's limit. */
const MAX_CELLS = 100;

/** Goes to a drawn board. A painted start follows the cells by `restart`. */
function redraw(figure: BoardFigure, restart = (looks: number[]) => looks) {
  const looks = looksIn(params.start.value);
  editSpace({
    'board-graph': graph6(figure),
    cells: placesText(figure),
    ...(looks && { start: positionOf(restart(looks)) }),
  });
}

/** The looks without a cell. If that held the blank, the last cell takes it. */
function startWithout(looks: number[], cell: number) {
  const rest = looks.toSpliced(cell, 1);
  return rest.includes(0) ? rest : rest.with(-1, 0);
}

export function useBoardEditor(walk: Walk): Editing {
  const [graph, cells] = [params.boardGraph.value, params.cells.value];
  const drawn = useMemo(() => readDrawing(graph, cells), [graph, cells]);
  const { board, boardGraph } = spaceOptions();
  const named = ask('boardOf', drawn ? null : [{ board, boardGraph }]);
  const figure = usePlaced(drawn ?? named.value);
  const [picked, pick] = useState<number>();
  if (!figure)
    return {
      picture: (
        <div class="empty">
          <Unanswered question={named} />
        </div>
      ),
      help: '',
    };

  const chosen = picked !== undefined && picked < figure.places.length ? picked : undefined;
  const remove = (cell: number) => {
    pick(undefined);
    if (figure.places.length > 2) redraw(withoutCell(figure, cell), (looks) => startWithout(looks, cell));
  };
  const press = (cell: number) => {
    pick(chosen === undefined ? cell : undefined);
    if (chosen !== undefined && chosen !== cell) redraw(withEdgeToggled(figure, chosen, cell));
  };
  return {
    picture: <Canvas {...{ walk, figure, chosen }} onCell={press} onRemove={remove} />,
    tools: chosen !== undefined && (
      <Button disabled={figure.places.length <= 2} onClick={() => remove(chosen)}>
        Remove the cell
      </Button>
    ),
    help:
      chosen === undefined
        ? 'Press + to add a cell, or an edge to remove it. Choose two cells to join them. Drag a cell to move it.'
        : 'Choose another cell to join it to this one, or to part them. Delete removes this one.',
  };
}

interface CanvasProps {
  walk: Walk;
  figure: BoardFigure;
  chosen?: number;
  onCell(cell: number): void;
  onRemove(cell: number): void;
}

function Canvas({ walk, figure: resting, chosen, onCell, onRemove }: CanvasProps) {
  const { figure, handlers } = useDragged(resting);
  const free = useMemo(() => (resting.places.length < MAX_CELLS ? vacancies(resting) : []), [resting]);
  const blame = cycleSearch().value?.blame;
  // A spot is known by its place, so the focus stays on a + that becomes a cell.
  const spots: Spot[] = [
    ...figure.places.map((place, cell) => ({
      key: String(resting.places[cell]),
      at: scaled(place),
      label: `Cell ${cell}`,
      pressed: cell === chosen,
      onPress: () => onCell(cell),
      onDelete: () => onRemove(cell),
    })),
    ...free.map((place) => ({
      key: String(place),
      at: scaled(place),
      label: `Add a cell at ${place.map((c) => +c.toFixed(1)).join(', ')}`,
      onPress: () => redraw(withCell(resting, place), (looks) => [...looks, unusedLook(looks)]),
    })),
  ];
  return (
    <div class="puzzle graph-board">
      <div class="grid">
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
        <svg
          class="picture canvas"
          viewBox={frameOf(resting, free.map(scaled))}
          role="group"
          aria-label="The board"
          {...handlers}
        >
          <Playing {...{ walk, figure, blame }} />
          <g class="screen-only">
            <path class="edge vacancies" d={free.map((place) => plus(scaled(place))).join('')} />
            {channels(figure).map(({ ends: [a, b], path }) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, an edge is removed from its two cells
              <path
                key={`${a} ${b}`}
                class="edge cutter"
                data-edge={`${a}-${b}`}
                d={path}
                onClick={() => redraw(withEdgeToggled(resting, a, b))}
              />
            ))}
          </g>
          <Spots spots={spots} radius={WELL + 2} />
        </svg>
      </div>
    </div>
  );
}

const plus = ([x, y]: number[]) => `M${xy(x - 10, y)}h20M${xy(x, y - 10)}v20`;

/** The tiles at the playhead. Until the engine has this board, they lie as they will at its start. */
function Playing({
  walk,
  figure,
  blame,
}: Pick<Parameters<typeof BoardBody>[0], 'figure' | 'blame'> & { walk: Walk }) {
  const count = figure.places.length;
  const known = [walk.summary && walk.frame.value?.state.tiles, looksIn(params.start.value)];
  const tiles =
    known.find((tiles) => tiles?.length === count) ?? range(count).map((cell) => (cell + 1) % count);
  return (
    <g data-tiles={tiles.join(' ')}>
      <BoardBody
        {...{ figure, tiles, blame }}
        pace={walk.player.playing.value || walk.player.at.value ? walk.player.pace : 0}
      />
    </g>
  );
}

/** The figure with one cell under the pointer, while that is dragged. It comes to rest on a grid of half steps. */
function useDragged(resting: BoardFigure) {
  const held = useRef<number>(undefined);
  const [moved, setMoved] = useState<BoardFigure>();
  const placeOf = (event: PointerEvent) => [svgPoint(event).x / UNIT, svgPoint(event).y / UNIT];
  const gap = (cell: number, [x, y]: number[]) =>
    Math.hypot(resting.places[cell][0] - x, resting.places[cell][1] - y);
  const letGo = () => {
    held.current = undefined;
    setMoved(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      held.current = range(resting.places.length).find((cell) => gap(cell, placeOf(event)) < WELL / UNIT);
    },
    onPointerMove(event: PointerEvent) {
      const cell = held.current;
      if (cell === undefined || event.buttons === 0 || (!moved && gap(cell, placeOf(event)) < 0.45)) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const place = placeOf(event).map((c) => Math.round(2 * c) / 2) as [number, number];
      if (isFree(resting, place, cell)) setMoved({ ...resting, places: resting.places.with(cell, place) });
    },
    // A touch that begins on a cell drags it, and any other scrolls the page. In SVG, CSS cannot say so.
    onTouchMove: (event: TouchEvent) => held.current !== undefined && event.preventDefault(),
    onPointerUp() {
      // The graph is the same, so the word stays.
      if (moved) params.cells.set(placesText(moved));
      letGo();
    },
    onPointerCancel: letGo,
  };
  return { figure: moved ?? resting, handlers };
}
