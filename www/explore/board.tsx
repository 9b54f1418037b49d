// Step 1: the graph.

import { TowerPanel } from '../tower/lazy';
import { plural, roughly, sentence } from '../ui/format';
import { spaceOptions } from '../walk/params';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { showsTower } from '../walk/tower';
import { GraphExport } from './export';
import type { StepProps } from './lab';
import { Controls, Quotient } from './parts';
import SpaceChooser from './space';

const KINDS = {
  cylinder: 'The left and right edges are glued.',
  torus: 'Both pairs of edges are glued.',
  flat: 'No edges are glued.',
};

export function BoardStep({ walk }: StepProps) {
  const summary = walk.scene?.summary;
  const states = summary?.report.states ?? 0;
  return (
    <>
      <Controls title="Choose a graph" next={['subgroup', 'a subgroup']}>
        <SpaceChooser board={summary?.board} />
        {summary && (
          <p class="prose">
            {summary.board ? KINDS[summary.board.kind] : sentence(summary.title)}{' '}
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
