// Why a board has no Hamiltonian cycle, drawn on its cells and edges.
import { ask } from '../engine';
import type { Blame } from '../engine/pkg/hamlift';
import { scaled } from '../pictures/channels';
import { frameOf, Tray } from '../pictures/graph-board';
import { Panel } from '../ui/panel';
import { cycleSearch } from './answer';
import { usePlaced } from './placed';
import { spaceOptions } from './space';

function explain({ edges }: Blame, kind?: string) {
  if (edges.length > 0) return 'No cycle can use a crossed edge, and the other edges reach too few states.';
  if (kind === 'dead-end') return 'From the ringed cell the blank can only go back the way it came.';
  return kind === 'colours'
    ? 'Every move takes the blank onto a ringed cell or off one, and those are more than half.'
    : 'A cycle would bring the blank to every cell equally often. The ringed cells have too few neighbours for that.';
}

export default function WhyNot({ blame }: { blame: Blame }) {
  const { board, boardGraph } = spaceOptions();
  const figure = usePlaced(ask('boardOf', [{ board, boardGraph }]).value);
  const caption = explain(blame, cycleSearch().value?.obstruction?.kind);
  return (
    <Panel title="Why there is none" name="obstruction" class="why-not" caption={caption}>
      {figure && (
        <div class="puzzle graph-board">
          <div class="grid" style={{ maxHeight: `${140 * Math.sqrt(figure.places.length)}px` }}>
            <svg class="picture" viewBox={frameOf(figure)} role="img" aria-label="The cells, by their names">
              <Tray figure={figure} blame={blame} />
              {blame.names.map((name, cell) => {
                const [x, y] = scaled(figure.places[cell]);
                const size = Math.min(28, 100 / name.length);
                return (
                  <text key={cell} class="cell-name" x={x} y={y + size / 3} font-size={size}>
                    {name}
                  </text>
                );
              })}
            </svg>
          </div>
        </div>
      )}
    </Panel>
  );
}
