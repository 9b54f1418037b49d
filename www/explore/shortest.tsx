// The shortest way back to the start: an extra of Where am I?, for spaces small enough to search whole.

import { ask, type EngineError, type Question, type Scene } from '../engine';
import type { Located } from '../engine/pkg/hamlift';
import { boardName } from '../engine/text';
import { PageLink } from '../link/page-link';
import { spaceOptions } from '../puzzle/space';
import { positionText } from '../solve/position';
import { roughly, sentence } from '../ui/format';
import { Panel } from '../ui/panel';
import { Unanswered } from '../ui/working';
import { StatePicture } from '../walk/state-picture';

/** In megabytes, at five bytes a state. A larger search would take minutes. */
const MEMORY_LIMIT = 100;

export const shortestWay = (place?: Located) =>
  ask('shortestWay', place?.label ? [spaceOptions(), place.tiles, MEMORY_LIMIT] : null);

interface Props {
  scene?: Scene;
  place?: Located;
  way: Question<'shortestWay'>;
}

export function ShortestWay({ scene, place, way }: Props) {
  const { value: steps, error } = way;
  const letters = steps?.map(({ letter }) => letter).join(scene?.summary.board ? '' : ' ');
  return (
    <Panel title="The shortest solution" caption={letters && <code>{letters}</code>}>
      {scene && place && steps ? (
        <section class="scroller" tabindex={0} aria-label="Its positions">
          <ol class="filmstrip">
            <li>
              <StatePicture scene={scene} tiles={place.tiles} flat pace={0} />
              <span class="hint">here</span>
            </li>
            {steps.map(({ letter, tiles }, i) => (
              <li key={i}>
                <StatePicture scene={scene} tiles={tiles} flat pace={0} />
                <span class="hint">
                  {i + 1}: <code>{letter}</code>
                </span>
              </li>
            ))}
          </ol>
        </section>
      ) : (
        <div class="empty">
          {!error && <Unanswered question={way} />}
          {!place && <p>Scramble the puzzle, or enter a position.</p>}
          {place && !place.label && <p>There is none: no moves lead from here to the start.</p>}
          {error && scene && place && <NoWay scene={scene} place={place} error={error} />}
        </div>
      )}
    </Panel>
  );
}

/** Why the shortest way is not given, and where else to look. */
export function NoWay({ scene, place, error }: { scene: Scene; place: Located; error: EngineError }) {
  const { board, report } = scene.summary;
  if (error.kind !== 'memory' && error.kind !== 'limit') return <p>{sentence(error.message)}</p>;
  const task = board && {
    view: 'solve',
    board: boardName(board),
    position: place.state,
    goal: positionText({ board, tiles: scene.start.state.tiles }),
  };
  return (
    <>
      <p>The shortest way was not looked for among {roughly(report.states)} states.</p>
      {task && <PageLink to={task}>Look for a short way in Solve</PageLink>}
    </>
  );
}
