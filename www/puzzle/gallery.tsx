// Every 2-connected board of up to six cells, each marked by whether its states have a Hamiltonian cycle.
import { ask } from '../engine';
import type { SmallBoard } from '../engine/calls/boards';
import type { Params } from '../link/codec';
import { channels, scaled } from '../pictures/channels';
import { frameOf } from '../pictures/graph-board';
import { classes } from '../ui/controls';
import { Icon } from '../ui/icons';
import { Unanswered } from '../ui/working';
import { graph6, placesText } from './drawing';

const MARKS = {
  found: { icon: 'check', text: 'a cycle' },
  none: { icon: 'close', text: 'no cycle' },
  'gave-up': { icon: 'info', text: 'undecided' },
} as const;

export function Gallery({ onChoose }: { onChoose(link: Params): void }) {
  const survey = ask('smallBoards', []);
  const boards = survey.value ?? (survey.news as SmallBoard[]);
  const sizes = [...new Set(boards.map(({ figure }) => figure.places.length))];
  return (
    <section class="stack" aria-label="Every small board" aria-busy={survey.pending}>
      <h3 class="label">Every 2-connected board of up to six cells</h3>
      {sizes.map((cells) => {
        const own = boards.filter(({ figure }) => figure.places.length === cells);
        const cycles = own.filter(({ status }) => status === 'found').length;
        return (
          <div key={cells} data-cells={cells}>
            <p class="hint">
              {cells} cells: {cycles} of {own.length} {cycles === 1 ? 'has' : 'have'} a cycle.
            </p>
            <div class="thumbnails">
              {own.map((board, i) => (
                <Thumbnail key={i} board={board} onChoose={onChoose} />
              ))}
            </div>
          </div>
        );
      })}
      <Unanswered question={survey} />
    </section>
  );
}

function Thumbnail({
  board: { figure, status },
  onChoose,
}: {
  board: SmallBoard;
  onChoose(link: Params): void;
}) {
  const name = graph6(figure);
  const link = { 'board-graph': name, cells: placesText(figure), edit: 'draw', found: '1' };
  const label = `${name}: ${figure.edges.length} edges, ${MARKS[status].text}`;
  return (
    <button
      type="button"
      class={classes('thumbnail', status)}
      aria-label={label}
      title={label}
      onClick={() => onChoose(link)}
    >
      <svg viewBox={frameOf(figure)} aria-hidden="true">
        <path
          class="edge"
          d={channels(figure)
            .map(({ path }) => path)
            .join('')}
        />
        <path class="edge" d={figure.places.map((place) => `M${scaled(place)}h0`).join('')} />
      </svg>
      <Icon name={MARKS[status].icon} />
    </button>
  );
}
