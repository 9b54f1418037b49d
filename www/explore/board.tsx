// Step 1: the puzzle.

import { PuzzleForm } from '../puzzle/form';
import { spaceOptions } from '../puzzle/space';
import { TowerPanel } from '../tower/lazy';
import { plural, roughly, sentence } from '../ui/format';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { showsTower } from '../walk/tower';
import { GraphExport } from './export';
import type { StepProps } from './lab';
import { Controls, ExamplesButton, Quotient } from './parts';

const KINDS = {
  cylinder: 'The left and right edges are glued.',
  torus: 'Both pairs of edges are glued.',
  mobius: 'The left and right edges are glued with a twist.',
  klein: 'The left and right edges are glued with a twist, and the other two without.',
  flat: 'No edges are glued.',
};

export function BoardStep({ walk }: StepProps) {
  const { summary } = walk;
  const states = summary?.report.states ?? 0;
  return (
    <>
      <Controls title="Choose a puzzle" tools={<ExamplesButton />} next={['subgroup', 'a subgroup']}>
        <PuzzleForm />
        {summary && (
          <p class="prose">
            {walk.scene?.grid ? KINDS[walk.scene.grid.kind] : sentence(summary.title)}{' '}
            {states === 1 ? plural(states, 'state') : `${roughly(states)} states`} can be reached from the
            start.
          </p>
        )}
        <GraphExport name="state graph" options={spaceOptions()} />
      </Controls>
      <PuzzlePanel walk={walk} onMove={walk.move} />
      {showsTower(walk.scene) ? <TowerPanel walk={walk} /> : <Quotient walk={walk} />}
    </>
  );
}
