// The paper's Table 1 for the word on show. Its rows follow the playhead, and move it.

import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ask } from '../engine';
import type { Options, OrbitTable } from '../engine/pkg/hamlift';
import type { Param } from '../link/store';
import { Toggle } from '../ui/controls';
import { grouped } from '../ui/format';
import { Panel } from '../ui/panel';
import { useSteady } from '../ui/steady';
import { TableMenu } from '../ui/table';
import type { Walk } from './walk';

/** On the screen. A saved table has them all. */
const MAX_ROWS = 240;

interface Props {
  walk: Walk;
  /** Puts the table in the group of the σ parts, as the paper's is. */
  tilesOnly: Param<boolean>;
  tools?: ComponentChildren;
}

/** The first rows of a word's table. */
export function useOrbitTable(word: string | undefined, options: Options) {
  return useSteady(ask('orbitTable', word === undefined ? null : [word, MAX_ROWS, options]));
}

export function OrbitPanel({ walk, tilesOnly: setting, ...props }: Props) {
  const { spec, summary } = walk.scene ?? {};
  const options = {
    ...spec?.options,
    subgroup: undefined,
    tilesOnly: setting.value && !!summary?.tileReport,
  };
  const { value: table, pending } = useOrbitTable(spec?.word, options);
  const whole = async () => {
    const all = spec && table && (await ask('orbitTable', [spec.word, table.period, options]).result());
    return {
      columns: ['i', 'wᵢ', 'gᵢ', 'ρᵢ'],
      rows: (all?.rows ?? []).map(({ i, letter, g, rho }) => [i, letter, g, rho]),
    };
  };
  const tools = (
    <>
      {summary?.tileReport && (
        <Toggle checked={setting.value} onChange={setting.set}>
          <i class="math">σ</i> alone
        </Toggle>
      )}
      {table && !pending && <TableMenu name="orbit" table={whole} rows={table.period} />}
      {props.tools}
    </>
  );
  const caption = table && (
    <>
      <Indexed name="g" /> is the product of the first <i class="math">i</i> moves, and <Indexed name="ρ" />{' '}
      the representative of its orbit under {table.generator}.{' '}
      {table.period > MAX_ROWS
        ? `The first ${MAX_ROWS} of ${grouped(table.period)} rows; save it for them all.`
        : table.rows.some((row) => row.sameAs)
          ? 'Some orbits come twice.'
          : 'All differ.'}
    </>
  );
  return (
    <Panel title="The orbit table" class="orbit-panel" tools={tools} caption={caption}>
      {table ? (
        <Rows table={table} walk={walk} />
      ) : (
        !pending && <p class="empty">Only a word that can be repeated has a table.</p>
      )}
    </Panel>
  );
}

const Indexed = ({ name }: { name: string }) => (
  <i class="math">
    {name}
    <sub>i</sub>
  </i>
);

function Rows({ table, walk }: { table: OrbitTable; walk: Walk }) {
  const box = useRef<HTMLDivElement>(null);
  // Only the mark moves with the playhead; drawing the rows again for each move would be slow.
  useEffect(
    () =>
      walk.player.at.subscribe((at) => {
        const scroller = box.current as HTMLElement;
        scroller.querySelector('[aria-current]')?.removeAttribute('aria-current');
        const row = at > 0 ? scroller.querySelector('tbody')?.rows[(at - 1) % table.period] : undefined;
        if (!row) return;
        row.setAttribute('aria-current', 'true');
        const top = row.offsetTop - scroller.scrollTop;
        if (top < 30 || top > scroller.clientHeight - 30) scroller.scrollTop = row.offsetTop - 60;
      }),
    [table, walk.player],
  );
  return (
    <div class="scroller" ref={box}>
      <table class="table">
        <thead>
          <tr>
            <th>
              <i class="math">i</i>
            </th>
            {['w', 'g', 'ρ'].map((name) => (
              <th key={name}>
                <Indexed name={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ i, letter, g, rho, sameAs }) => (
            <tr key={i} onClick={() => walk.player.seek(i)}>
              <td>
                <button type="button" aria-label={`Go to move ${i}`}>
                  {i}
                </button>
              </td>
              <td>
                <code>{letter}</code>
              </td>
              <td>{g}</td>
              <td>
                {rho} {sameAs && <span class="error">as row {sameAs}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
