// Steps 4 and 5 for a nested word, which lifts and splices at every level.

import { TowerPanels } from '../tower/lazy';
import { Button } from '../ui/controls';
import { chooseLevel, chosenLevel } from '../walk/tower';
import { type StepProps, step } from './lab';
import { Lcf } from './lift';
import { Controls } from './parts';

export function TowerStep({ walk }: StepProps) {
  const isLift = step.value === 'lift';
  const bands = walk.scene?.tower?.bands ?? [];
  const chosen = chosenLevel(walk.scene);
  return (
    <>
      <Controls
        title={isLift ? 'Lift it' : 'Splice the cycles'}
        next={isLift ? ['splice', 'splice'] : ['where', 'where am I?']}
      >
        <p class="prose">
          {isLift
            ? 'A tower lifts at every level. Watch one more piece, and the cycle below becomes several rings.'
            : 'A tower splices at every level: it cuts the lifted rings, and joins them into the next cycle.'}{' '}
          Choose a level to see its step.
        </p>
        <div class="row">
          {bands.map(
            ({ name }, level) =>
              level > 0 && (
                <Button key={level} pressed={level === chosen} onClick={() => chooseLevel(level)}>
                  <code>{name ?? 'the word'}</code>
                </Button>
              ),
          )}
        </div>
        {isLift && <Lcf walk={walk} />}
      </Controls>
      <TowerPanels walk={walk} />
    </>
  );
}
