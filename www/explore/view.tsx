// Explore: the steps of the quotient-lifting method, each with its controls and its pictures.
import './explore.css';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { engine } from '../engine';
import { useCall } from '../engine/hooks';
import type { SceneSummary } from '../engine/pkg/hamlift';
import { plural, roughly } from '../ui/format';
import { Playback } from '../ui/playback';
import { useLinkedWalk } from '../walk/linked';
import { onPaperBoard, params, spaceOptions, word } from '../walk/params';
import { WordBar } from '../walk/word';
import { BoardStep } from './board';
import { CycleStep } from './cycle';
import { goTo, lab, mode, type StepId, type StepProps, step } from './lab';
import { LiftStep } from './lift';
import { SpliceStep } from './splice';
import { SubgroupStep } from './subgroup';
import { WhereStep } from './where';

/** Each step's title and component, and how it stands. */
const STEPS: Record<StepId, [string, ComponentType<StepProps>, (summary: SceneSummary) => string]> = {
  board: [
    'Board',
    BoardStep,
    ({ board, report }) =>
      board ? `${board.rows} × ${board.cols} ${board.kind}` : `group of order ${roughly(report.states)}`,
  ],
  subgroup: [
    'Subgroup',
    SubgroupStep,
    ({ order, vertices }) => `order ${roughly(order)}, ${roughly(vertices)} vertices`,
  ],
  cycle: [
    'Cycle',
    CycleStep,
    ({ lift, vertices, tooLarge }) =>
      lift ? plural(vertices, 'move') : tooLarge ? '–' : 'none of this quotient yet',
  ],
  lift: ['Lift', LiftStep, ({ lift }) => (lift ? plural(lift.cycles, 'cycle') : '–')],
  splice: [
    'Splice',
    SpliceStep,
    ({ report, lift }) =>
      params.splicedFrom.value
        ? report.verdict.replace('hamiltonian-', 'Hamiltonian ')
        : lift?.cycles === 1
          ? 'not needed'
          : '–',
  ],
  where: ['Where am I?', WhereStep, () => 'solve a scramble'],
};

export default function ExploreView() {
  const walk = useLinkedWalk(step.value === 'cycle' && mode.value === 'draw');
  useBestSubgroup();
  const from = params.splicedFrom.value;
  const unspliced = useCall(engine, 'scene', from && walk.spec ? [{ ...walk.spec, word: from }] : null).value;
  // After a splice, the steps that led to it still describe the cycle that was lifted.
  const standing = (id: StepId) => {
    const scene = from && (id === 'cycle' || id === 'lift') ? unspliced : walk.scene;
    return scene ? STEPS[id][2](scene.summary) : '–';
  };
  const Step = STEPS[step.value][1];
  return (
    <>
      <nav class="steps" aria-label="Steps of the method">
        {Object.entries(STEPS).map(([id, [title]], i) => (
          <button
            key={id}
            type="button"
            aria-current={id === step.value ? 'step' : undefined}
            onClick={() => goTo(id as StepId)}
          >
            <span class="step-number" aria-hidden="true">
              {id === 'where' ? '?' : i + 1}
            </span>
            <span class="step-title">{title}</span> <span class="hint">{standing(id as StepId)}</span>
          </button>
        ))}
      </nav>
      <div class="panels">
        <Step walk={walk} />
      </div>
      <WordBar walk={walk}>
        <span class="label">The word</span>
      </WordBar>
      <Playback player={walk.player} />
    </>
  );
}

/** A new board or group, with no word to go by, starts with its most promising subgroup. */
function useBestSubgroup() {
  const wanted = !onPaperBoard() && !params.subgroup.value && !word.value;
  const { value, pending } = useCall(lab, 'subgroups', wanted ? [spaceOptions()] : null);
  const best = pending ? undefined : value?.subgroups[0]?.generators;
  useEffect(() => {
    if (best) params.subgroup.set(best);
  }, [best]);
}
