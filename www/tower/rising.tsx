// The levels of a tower, as the search builds them.
import type { LevelProgress } from '../engine/pkg/hamlift';
import { grouped, plural, roughly } from '../ui/format';
import { Panel } from '../ui/panel';

/** `news` has the levels as the search reported them. One that is built again takes those above it down. */
export function RisingTower({ news }: { news: unknown[] }) {
  const built = (news as LevelProgress[]).reduce<LevelProgress[]>(
    (below, level) => [...below.slice(0, level.index), level],
    [],
  );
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
      <section class="scroller" tabindex={0} aria-label="Levels">
        <ol>
          {built.map((level, index) => (
            <li key={index} data-built>
              <b>Level {index}</b>
              <span>{howBuilt(level)}</span>
              <span>{roughly(movesUpTo(index))} moves</span>
            </li>
          ))}
          {built.length === 0 && <li>Searching the first quotient…</li>}
          {built.length < levels && <li>Lifting and splicing…</li>}
        </ol>
      </section>
    </Panel>
  );
}

function howBuilt({ index, sheets, cycles }: LevelProgress) {
  if (index === 0) return 'a cycle of the first quotient';
  return `${plural(sheets, 'sheet')}, ${cycles > 1 ? `${grouped(cycles)} cycles spliced` : 'no splice'}`;
}
