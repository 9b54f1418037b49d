import { PageLink } from '../../link/page-link';
import { TowerPanel } from '../../tower/lazy';
import { duration, grouped } from '../../ui/format';
import { Playback } from '../../ui/playback';
import { PuzzlePanel } from '../../walk/puzzle-panel';
import { Figure, Text, Try } from '../parts';
import { TowerOutcome, useTowerWalk } from '../tower';

const BOARD = 'flat:4x4';

export function FifteenStep() {
  const found = useTowerWalk(BOARD);
  const { walk } = found;
  const { tower, summary, spec } = walk.scene ?? {};
  return (
    <>
      <Text title="The 15-puzzle">
        <p>
          Each level costs about as little as the one before, however long its cycle is. So the same climb
          reaches the top of the 15-puzzle, here in your browser, in a moment.
        </p>
        {tower && summary && spec && (
          <>
            <p>
              These {tower.bands.length} lines, {grouped(spec.word.length)} characters in all, lead through
              every one of its {grouped(summary.report.states)} positions once, and back to the start. At a
              move a second, that would take {duration(summary.length)}.
            </p>
            <p>
              No one can walk it to be sure, and no one need. If a line never repeats what its level watches,
              and the line above takes each stretch of each sheet only once, then that line never repeats
              either.{' '}
              <PageLink to={{ board: BOARD, start: 'blank-last', word: spec.word }}>
                Check shows this proof
              </PageLink>
              , and the word to edit.
            </p>
          </>
        )}
        <Try>
          Play it, and then play it faster: the bands turn like the wheels of an odometer. Drag a low band to
          move a few steps, and the top one to leap by trillions.
        </Try>
      </Text>
      <Figure>
        <div class="panels narrow-first">
          <PuzzlePanel walk={walk} />
          <TowerPanel walk={walk} />
        </div>
        <TowerOutcome {...found} />
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}
