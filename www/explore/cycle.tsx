// Step 3: a Hamiltonian cycle of the quotient, browsed, drawn or found.
import { checkpoint } from '../link/store';
import { Segmented } from '../ui/controls';
import { Browse } from './browse';
import { Draw } from './draw';
import { Find } from './find';
import { mode, pinSubgroup, type StepProps } from './lab';

export function CycleStep({ walk }: StepProps) {
  const choose = (chosen: typeof mode.value) => {
    checkpoint();
    if (chosen === 'draw') pinSubgroup(walk);
    mode.set(chosen);
  };
  const modes = (
    <Segmented
      label="How to get a cycle"
      value={mode.value}
      onChange={choose}
      options={[
        ['browse', 'Browse'],
        ['draw', 'Draw'],
        ['find', 'Find'],
      ]}
    />
  );
  const Way = { browse: Browse, draw: Draw, find: Find }[mode.value];
  // The switch stands outside the way on show, so that it keeps the focus when that changes.
  return (
    <>
      <div class="modes">{modes}</div>
      <Way walk={walk} />
    </>
  );
}
