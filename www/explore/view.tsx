// Explore: the steps of the quotient-lifting method, each with its controls and its pictures.
import './explore.css';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask } from '../engine';
import type { SceneSummary } from '../engine/pkg/hamlift';
import { continueEdit } from '../link/store';
import { Workshop } from '../puzzle/picker';
import { spaceOptions } from '../puzzle/space';
import { plural, roughly } from '../ui/format';
import { lazy } from '../ui/lazy';
import { Playback } from '../ui/playback';
import { followsPuzzle, onPaperBoard, params, word } from '../walk/params';
import { showsTower } from '../walk/tower';
import { WordBar } from '../walk/word';
import { BoardStep } from './board';
import { CycleStep } from './cycle';
import { finding } from './finding';
import { goTo, type StepId, type StepProps, step } from './lab';
import { LiftStep } from './lift';
import { SpliceStep } from './splice';
import { SubgroupStep } from './subgroup';
import { TowerStep } from './tower-step';
import { useExploredWalk, useUnspliced } from './walks';
import { WhereStep } from './where';

/** Each step's title and component, and how it stands. */
const STEPS: Record<StepId, [string, ComponentType<StepProps>, (summary: SceneSummary) => string]> = {
  board: [
    'Board',
    BoardStep,
    ({ report }) => `${roughly(report.states)} ${report.states === 1 ? 'state' : 'states'}`,
  ],
  subgroup: [
    'Subgroup',
    SubgroupStep,
    ({ order, vertices }) =>
      `order ${roughly(order)}, ${roughly(vertices)} ${vertices === 1 ? 'vertex' : 'vertices'}`,
  ],
  cycle: [
    'Cycle',
    CycleStep,
    ({ lift, vertices, tooLarge, report }) => {
      if (finding.latest?.pending) return 'searching…';
      if (lift) return plural(vertices, 'move');
      if (report.verdict.startsWith('hamiltonian')) return 'through every state';
      return tooLarge ? '–' : 'none of this quotient yet';
    },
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

/** How the steps stand for a nested word. */
const OF_A_TOWER: Partial<Record<StepId, string>> = {
  subgroup: 'a chain of stabilisers',
  lift: 'at every level',
  splice: 'at every level',
};

const GraphView = lazy(() => import('./graph/view'));

export default function ExploreView() {
  return params.graph.value ? <GraphView /> : <Steps />;
}

function Steps() {
  const walk = useExploredWalk();
  useBestSubgroup();
  // After a splice, the steps that led to it still describe the cycle that was lifted.
  const lifted = useUnspliced(walk) ?? walk;
  const standing = (id: StepId) => {
    const { scene, summary } = id === 'cycle' || id === 'lift' ? lifted : walk;
    return summary ? (showsTower(scene) && OF_A_TOWER[id]) || STEPS[id][2](summary) : '–';
  };
  const shown = step.value === 'cycle' ? lifted : walk;
  const byLevels = showsTower(walk.scene) && (step.value === 'lift' || step.value === 'splice');
  const Step = byLevels ? TowerStep : STEPS[step.value][1];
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
      {params.edit.value ? (
        <Workshop walk={walk} />
      ) : (
        <div class="panels">
          <Step walk={shown} />
        </div>
      )}
      <WordBar walk={walk} />
      <Playback player={shown.player} failsAt={shown.scene?.summary.failure?.at} />
    </>
  );
}

/** A new board or group, with no word to go by, starts with its most promising subgroup. */
function useBestSubgroup() {
  const wanted = !onPaperBoard() && !params.subgroup.value && !word.value && !followsPuzzle();
  const { value } = ask('subgroups', wanted ? [spaceOptions()] : null);
  const best = value?.subgroups[0]?.generators;
  useEffect(() => {
    if (!best) return;
    continueEdit();
    params.subgroup.set(best);
  }, [best]);
}
