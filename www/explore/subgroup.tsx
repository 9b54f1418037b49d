// Step 2: the subgroup K to divide by.

import { ask } from '../engine';
import { checkpoint } from '../link/store';
import { spaceOptions } from '../puzzle/space';
import { Button } from '../ui/controls';
import { Entry } from '../ui/entry';
import { grouped, plural, sentence } from '../ui/format';
import { TableMenu } from '../ui/table';
import { Unanswered } from '../ui/working';
import { CoverPanel } from '../walk/cover-panel';
import { onPaperBoard, params } from '../walk/params';
import { SubgroupName } from '../walk/quotient-panel';
import { GraphExport } from './export';
import { type StepProps, shownOptions } from './lab';
import { Controls, Quotient } from './parts';

const MAX_LISTED = 100;

function choose(subgroup: string) {
  checkpoint();
  params.subgroup.set(subgroup);
}

export function SubgroupStep({ walk }: StepProps) {
  const listing = ask('subgroups', [spaceOptions()]);
  const { value } = listing;
  const list = value?.subgroups;
  const current = params.subgroup.value || walk.scene?.summary.subgroup;
  const options = shownOptions(walk);
  const table = () => ({
    columns: ['generators', 'order', 'vertices', 'obstruction'],
    rows: (list ?? []).map(({ generators, order, vertices, obstruction }) => [
      generators,
      order,
      vertices,
      obstruction ?? '',
    ]),
  });
  const typed = (subgroup: string) =>
    ask('describe', [{ ...spaceOptions(), subgroup }])
      .result()
      .then(() => choose(subgroup));
  return (
    <>
      <Controls
        title="Choose a subgroup"
        tools={list && <TableMenu name="subgroups" table={table} />}
        next={['cycle', 'a cycle']}
      >
        <div class="row">
          {(onPaperBoard() ? ['K0', 'K1'] : []).map((name) => (
            <Button key={name} pressed={current === name} onClick={() => choose(name)}>
              The paper’s <SubgroupName subgroup={name} />
            </Button>
          ))}
          <Button pressed={current === 'trivial'} onClick={() => choose('trivial')}>
            Trivial
          </Button>
        </div>
        <Entry
          label="Generators"
          action="Use"
          value={/^(K[01]|trivial)$/.test(current ?? '') ? '' : (current ?? '')}
          placeholder={params.group.value ? '(1,2,3); (4,5)' : '((1,2,3),0,0); (id,0,1)'}
          onSubmit={typed}
        />
        {options && <GraphExport name="quotient" options={options} />}
        <h3 class="label">{value?.complete === false ? 'Some cyclic' : 'Cyclic'} subgroups, best first</h3>
        <Unanswered question={listing} />
        <div class="choices">
          {list?.slice(0, MAX_LISTED).map(({ generators, order, vertices, obstruction }) => (
            <button
              key={generators}
              type="button"
              aria-pressed={generators === current}
              onClick={() => choose(generators)}
            >
              <span>
                Order {grouped(order)}, {plural(vertices, 'vertex', 'vertices')}
              </span>{' '}
              <code>{generators}</code> {obstruction && <span class="hint">{sentence(obstruction)}</span>}
            </button>
          ))}
        </div>
        {list && list.length > MAX_LISTED && (
          <p class="hint">The saved table has all {grouped(list.length)}.</p>
        )}
      </Controls>
      <Quotient walk={walk} />
      <CoverPanel walk={walk} layout="sheets" />
    </>
  );
}
