// The levels of a tower, as the search builds them.
import type { LevelProgress } from '../engine/pkg/hamlift';
import { grouped, plural, range, roughly } from '../ui/format';
import { Panel } from '../ui/panel';

export function RisingTower({ built }: { built: LevelProgress[] }) {
  const levels = built.at(-1)?.levels ?? 0;
  const movesUpTo = (index: number) =>
    built.slice(0, index + 1).reduce((moves, { sheets }) => moves * BigInt(sheets), 1n);
  return (
    <Panel
      title="The tower"
      class="rising"
      caption={
        levels > 0 &&
        `${built.length} of ${plural(levels, 'level')}. Each lifts the cycle below it, and splices the lifts into one.`
      }
    >
      {levels === 0 ? (
        <p class="empty">Searching the first quotient…</p>
      ) : (
        <section class="scroller" tabindex={0} aria-label="Levels">
          <ol>
            {range(levels).map((index) => {
              const level = built[index];
              return (
                <li key={index} data-built={level && ''} style={{ '--height': (index + 1) / levels }}>
                  <b>{index + 1}</b>
                  <span>{level && howBuilt(level)}</span>
                  <span>{level && `${roughly(movesUpTo(index))} moves`}</span>
                </li>
              );
            })}
          </ol>
        </section>
      )}
    </Panel>
  );
}

function howBuilt({ index, sheets, cycles }: LevelProgress) {
  if (index === 0) return 'a cycle of the first quotient';
  return `${plural(sheets, 'sheet')}, ${cycles > 1 ? `${grouped(cycles)} cycles spliced` : 'no splice'}`;
}
