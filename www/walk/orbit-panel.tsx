// The paper's Table 1 for the word on show. Its rows follow the playhead, and move it.
import { useEffect, useRef } from 'preact/hooks';
import { engine } from '../engine';
import { useCall } from '../engine/hooks';
import type { OrbitTable } from '../engine/pkg/hamlift';
import { Toggle } from '../ui/controls';
import { grouped } from '../ui/format';
import { Panel } from '../ui/panel';
import { type Setting, useSetting } from '../ui/setting';
import { TableMenu } from '../ui/table';
import type { Walk } from './walk';

const MAX_ROWS = 240;

/** With `tilesOnly` the table is in the group of the σ parts, as the paper's is. */
export function OrbitPanel({ walk, tilesOnly: given }: { walk: Walk; tilesOnly?: Setting<boolean> }) {
  const setting = useSetting(given, true);
  const { spec, summary } = walk.scene ?? {};
  const tilesOnly = setting.value && !!summary?.tileReport;
  const { value: table, pending } = useCall(
    engine,
    'orbitTable',
    spec ? [spec.word, MAX_ROWS, { ...spec.options, tilesOnly }] : null,
  );
  const data = () => ({
    columns: ['i', 'wᵢ', 'gᵢ', 'ρᵢ'],
    rows: (table?.rows ?? []).map(({ i, letter, g, rho }) => [i, letter, g, rho]),
  });
  const tools = (
    <>
      {summary?.tileReport && (
        <Toggle checked={setting.value} onChange={setting.set}>
          <i class="math">σ</i> alone
        </Toggle>
      )}
      {table && <TableMenu name="orbit" table={data} />}
    </>
  );
  const caption = table && (
    <>
      <Indexed name="g" /> is the product of the first <i class="math">i</i> moves, and <Indexed name="ρ" />{' '}
      the representative of its orbit under {table.generator}.{' '}
      {table.period > MAX_ROWS
        ? `The first ${MAX_ROWS} of ${grouped(table.period)} rows.`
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
