// The proof of a nested word, level by level.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../engine';
import type { Level } from '../engine/pkg/hamlift';
import { grouped } from '../ui/format';
import { chooseLevel, chosenLevel } from '../walk/tower';
import { addedPieces, briefly } from './names';

export function Proof({ scene, levels }: { scene: Scene; levels: Level[] }) {
  const chosen = chosenLevel(scene);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [scroller, cell] = [box.current, box.current?.querySelector<HTMLElement>('th.on')];
    if (scroller && cell) scroller.scrollLeft = cell.offsetLeft - scroller.clientWidth / 2;
  }, [chosen]);

  const watches = (level: Level, i: number) => {
    const pieces = addedPieces(scene, level, levels[i - 1]);
    const named = i === 0 && !scene.spec.options.group ? ['blank', ...pieces] : pieces;
    if (i > 0 && i === levels.length - 1 && named.length > 1) return '+ rest';
    const text = named.length > 4 ? `${named.slice(0, 3).join(', ')}, …` : named.join(', ');
    return text && (i === 0 ? text : `+ ${text}`);
  };
  const row = (name: string, cell: (level: Level, i: number) => string, exact?: typeof cell) => (
    <tr>
      <th scope="row">{name}</th>
      {levels.map((level, i) => (
        <td key={i} class={i === chosen ? 'on' : undefined} title={exact?.(level, i)}>
          {cell(level, i) || '–'}
        </td>
      ))}
    </tr>
  );
  return (
    <div class="proof" ref={box} aria-live="off">
      <table aria-label="The proof, level by level">
        <tbody>
          <tr>
            <th scope="row">Level</th>
            {levels.map(({ name }, i) => (
              <th key={i} scope="col" class={i === chosen ? 'on' : undefined}>
                <button
                  type="button"
                  aria-pressed={i === chosen}
                  onClick={() => chooseLevel(i === chosen ? undefined : i)}
                >
                  {name ?? 'word'}
                </button>
              </th>
            ))}
          </tr>
          {row('Watches', watches)}
          {row('Sheets', ({ sheets }, i) => (i ? `× ${sheets}` : ''))}
          {row(
            'Moves',
            ({ moves }) => briefly(moves),
            ({ moves }) => grouped(moves),
          )}
        </tbody>
      </table>
    </div>
  );
}
