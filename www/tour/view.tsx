// The Tour: from the puzzle to the paper's theorems and on to the tower, one figure and one idea to a step.
import './tour.css';
import type { ComponentType } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ask } from '../engine';
import type { Params } from '../link/codec';
import { PageLink } from '../link/page-link';
import { choiceParam, link } from '../link/store';
import { sentence } from '../ui/format';
import { Icon } from '../ui/icons';
import { useSteady } from '../ui/steady';
import { PAPER } from '../walk/examples';
import type { StepProps } from './guide';
import { BoardsStep } from './steps/boards';
import { CosetsStep } from './steps/cosets';
import { CycleStep } from './steps/cycle';
import { FifteenStep } from './steps/fifteen';
import { GraphStep } from './steps/graph';
import { GroupStep } from './steps/group';
import { LiftStep } from './steps/lift';
import { ParityStep } from './steps/parity';
import { PuzzleStep } from './steps/puzzle';
import { SpliceStep } from './steps/splice';
import { TableStep } from './steps/table';
import { TowerStep } from './steps/tower';

/** The ids are in links, and must never change. */
const STEPS: { id: string; name: string; Step: ComponentType<StepProps> }[] = [
  { id: 'puzzle', name: 'Puzzle', Step: PuzzleStep },
  { id: 'group', name: 'Group', Step: GroupStep },
  { id: 'graph', name: 'Graph', Step: GraphStep },
  { id: 'cosets', name: 'Cosets', Step: CosetsStep },
  { id: 'table', name: 'Table 1', Step: TableStep },
  { id: 'lift', name: 'Lift', Step: LiftStep },
  { id: 'splice', name: 'Splice', Step: SpliceStep },
  { id: 'cycle', name: 'Cycle', Step: CycleStep },
  { id: 'parity', name: 'Parity', Step: ParityStep },
  { id: 'boards', name: 'Beyond', Step: BoardsStep },
  { id: 'tower', name: 'Tower', Step: TowerStep },
  { id: 'fifteen', name: '15-puzzle', Step: FifteenStep },
];

const stop = choiceParam(
  'stop',
  STEPS.map(({ id }) => id),
);

/** Each step is found again as the reader left it. */
const leftAt = new Map<string, Params>();
const linkTo = (id: string): Params =>
  leftAt.get(id) ?? (id === STEPS[0].id ? { view: 'tour' } : { view: 'tour', stop: id });

export default function TourView() {
  const { value: facts, error } = useSteady(ask('facts', []));
  const index = STEPS.findIndex(({ id }) => id === stop.value);
  const [previous, { id, Step }, next] = [STEPS[index - 1], STEPS[index], STEPS[index + 1]];
  if (link.value.view === 'tour') leftAt.set(id, link.value);

  // A new step is read from its title, by eye or by screen reader.
  const page = useRef<HTMLDivElement>(null);
  const first = useRef(id);
  useLayoutEffect(() => {
    if (first.current === id) return;
    first.current = '';
    page.current?.querySelector('h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [id]);

  return (
    <>
      <nav class="tour-steps" aria-label="Steps of the tour">
        {STEPS.map((step, i) => (
          <PageLink key={step.id} to={linkTo(step.id)} current={i === index ? 'step' : undefined}>
            <span class="tour-number">{i + 1}</span> <span class="tour-name">{step.name}</span>
          </PageLink>
        ))}
      </nav>
      <div class="tour" data-stop={id} ref={page}>
        {facts ? (
          <Step key={id} facts={facts} />
        ) : (
          <p class="empty" role="status">
            {error ? sentence(error.message) : 'Starting the engine…'}
          </p>
        )}
        <footer class="tour-foot">
          <nav class="row" aria-label="Previous and next step">
            {previous && (
              <PageLink class="button" rel="prev" to={linkTo(previous.id)}>
                <Icon name="back" /> Back
              </PageLink>
            )}
            <PageLink class="button primary" rel="next" to={next ? linkTo(next.id) : { view: 'explore' }}>
              {next ? `Next: ${next.name}` : 'Go on in Explore'} <Icon name="forward" />
            </PageLink>
          </nav>
          <p class="hint">
            After {PAPER.author}, <a href={PAPER.url}>{PAPER.title}</a>.
          </p>
        </footer>
      </div>
    </>
  );
}
