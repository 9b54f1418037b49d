// The choice of a group: one of a family, or any by its generators.
import { batch } from '@preact/signals';
import { ask } from '../engine';
import type { Family } from '../engine/pkg/hamlift';
import { checkpoint, type Param } from '../link/store';
import { Select, Toggle } from '../ui/controls';
import { Entry } from '../ui/entry';
import { range, sentence } from '../ui/format';
import { params } from '../walk/params';
import { Reading } from './reading';
import { changeSpace, spaceOptions } from './space';

/** Larger members of a family can be typed. */
const MAX_LISTED = 100;

const isPrime = (n: number) => range(n).every((factor) => factor < 2 || n % factor !== 0);

const sizesOf = ({ min, max, prime }: Family) =>
  range(Math.min(max, MAX_LISTED) + 1).filter((size) => size >= min && (!prime || isPrime(size)));

/** The member of a family whose size is nearest to this one. */
function member(family: Family, size: number) {
  const sizes = sizesOf(family);
  return sizes.length > 1
    ? `${family.name}:${sizes.find((other) => other >= size) ?? sizes.at(-1)}`
    : family.name;
}

/** Reads the same generators, and the same word, in another way. */
const reread = (flag: Param<boolean>) => (on: boolean) => {
  checkpoint();
  batch(() => {
    flag.set(on);
    params.splicedFrom.set('');
  });
};

export function GroupForm() {
  const families = ask('families', []).value ?? [];
  const { directed, leftToRight } = spaceOptions();
  const reading = ask('describe', [spaceOptions()]).value?.group;
  const [name, given] = params.group.value.split(':');
  const family = families.find((family) => family.name === name);
  const size = Number(given) || 4;
  const apply = (group: string) =>
    changeSpace({ group, ...(directed && { directed: '1' }), ...(leftToRight && { 'left-to-right': '1' }) });
  const typed = (group: string) =>
    ask('describe', [{ group, directed, leftToRight }])
      .result()
      .then(() => apply(group));
  const chooseFamily = (name: string) => {
    const chosen = families.find((family) => family.name === name);
    if (chosen) apply(member(chosen, size));
  };
  return (
    <>
      <div class="row">
        <Select
          label="Family"
          value={family?.name ?? ''}
          options={[
            ...(family ? [] : [['', 'Your own'] as const]),
            ...families.map(({ name }) => [name, name] as const),
          ]}
          onChange={chooseFamily}
        />
        {family && family.min < family.max && (
          <Select
            label="Size"
            value={size}
            options={[...new Set([...sizesOf(family), size])].map((n) => [
              n,
              `${family.prime ? 'p' : 'n'} = ${n}`,
            ])}
            onChange={(n) => apply(`${name}:${n}`)}
          />
        )}
      </div>
      {family && <p class="hint">{sentence(family.description)}</p>}
      <Entry
        label="Or your own generators"
        action="Use"
        value={family ? '' : params.group.value}
        placeholder="a=(1,2); b=(2,3,4)"
        onSubmit={typed}
      />
      <div class="row toggles">
        <Toggle checked={!!directed} onChange={reread(params.directed)}>
          Directed
        </Toggle>
        <Toggle checked={!!leftToRight} onChange={reread(params.leftToRight)}>
          Left to right, as in GAP
        </Toggle>
      </div>
      {reading && <Reading reading={reading} onLeftToRight={() => reread(params.leftToRight)(true)} />}
    </>
  );
}
