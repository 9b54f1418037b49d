// The invariant, counted in two ways for the position on the board.

import type { ComponentChildren } from 'preact';
import { ask } from '../engine';
import type { Position, PuzzleOptions, Rule } from '../engine/pkg/hamlift';
import { grouped } from '../ui/format';
import { Panel } from '../ui/panel';
import { useSteady } from '../ui/steady';
import { positionText } from './position';

const CAPTIONS: Record<Rule, string> = {
  parity:
    'Under each tile: the smaller tiles after it. Slide or play: the counts change, but not their parity.',
  'odd-wrap':
    'Under each tile: the smaller tiles after it. Slide a tile across the odd seam, and the parity flips.',
  order: 'In a single line parity is not enough: no move changes the order at all.',
  'cyclic-order': 'In a ring parity is not enough: a move across the seam only turns the order round.',
};

const parity = (count: number) => (count % 2 ? 'odd' : 'even');

export function Parity({ position, puzzle }: { position?: Position; puzzle: PuzzleOptions }) {
  const { value } = useSteady(ask('solvability', position ? [positionText(position), puzzle] : null));
  const withRow = position && position.board.cols % 2 === 0;
  return (
    <Panel title="The invariant" class="solve-parity" caption={value && CAPTIONS[value.rule]}>
      {value && (
        <>
          <Count
            id="reading"
            title="Row by row"
            list={value.position.reading}
            here={value.position.total}
            goal={value.goal.total}
          >
            <Term value={value.position.inversions}>inversions</Term>
            {withRow && '+'}
            <Term value={value.position.blankRow} unused={!withRow}>
              {withRow ? 'blank’s row' : 'blank’s row: not added on an odd width'}
            </Term>
            {withRow && '='}
            {withRow && <Term value={value.position.total}>sum</Term>}
          </Count>
          <Count
            id="snake"
            title="Along the snake"
            list={value.position.snake}
            here={value.position.snakeInversions}
            goal={value.goal.snakeInversions}
          >
            <Term value={value.position.snakeInversions}>inversions</Term>
          </Count>
        </>
      )}
    </Panel>
  );
}

interface CountProps {
  id: string;
  title: string;
  list: [number, number][];
  here: number;
  goal: number;
  children: ComponentChildren;
}

function Count({ id, title, list, here, goal, children }: CountProps) {
  return (
    <div class="solve-tally" id={`count-${id}`} data-count={here} data-parity={parity(here)}>
      <h3 class="label">{title}</h3>
      <ol
        class={list.length < 16 ? 'few' : undefined}
        tabindex={0}
        aria-label={`${title}: each tile, and the smaller tiles after it`}
      >
        {list.map(([tile, smaller]) => (
          <li key={tile}>
            <b>{tile}</b> {smaller}
          </li>
        ))}
      </ol>
      <p class="solve-sum">
        {children}
        <span class="spring" />
        <Term value={parity(here)}>here</Term>
        <span class={here % 2 === goal % 2 ? 'same' : 'error'}>{here % 2 === goal % 2 ? '=' : '≠'}</span>
        <Term value={parity(goal)}>goal ({grouped(goal)})</Term>
      </p>
    </div>
  );
}

function Term({
  value,
  unused,
  children,
}: {
  value: number | string;
  unused?: boolean;
  children: ComponentChildren;
}) {
  return (
    <span class={unused ? 'solve-term unused' : 'solve-term'}>
      {grouped(value)} <small>{children}</small>
    </span>
  );
}
