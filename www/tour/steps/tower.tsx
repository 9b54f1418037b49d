import { LevelPanel, TowerPanel } from '../../tower/lazy';
import { grouped, plural } from '../../ui/format';
import { Playback } from '../../ui/playback';
import { PuzzlePanel } from '../../walk/puzzle-panel';
import type { StepProps } from '../guide';
import { usePlayedWalk } from '../guide';
import { Figure, Outcome, Text, Try } from '../parts';

/** A tower that starts from the smallest quotient, so that it has all its levels. The engine proves it afresh. */
const WORD = `w0 = RVLLVRRVLLVRRVLLVRRVLLVRRVLLVR
w1 = w0[:26] RRV w0[1:]' RVRRVL w0[6:]' VRR w0[10:] w0[:7] RR
w2 = w1^3
w3 = w2[:7] R w2[84:185]' L w2[8:68] R w2[186:] w2[:22] L w2[69:200]' R w2[23:83] L w2[201:]`;

export function TowerStep({ facts: { states } }: StepProps) {
  const walk = usePlayedWalk({ word: WORD, options: {} });
  const bands = walk.scene?.tower?.bands;
  return (
    <>
      <Text title="Lift and splice, again and again">
        <p>
          The paper lifts once and splices once. A larger puzzle has no quotient that is both small enough to
          search and near enough to the whole. So climb in small steps.
        </p>
        <p>
          Begin by watching the blank and very little else. Few positions can be told apart, and a cycle
          through them all is easy to find{bands && `: here it has ${plural(bands[0].moves, 'move')}`}.
        </p>
        <p>
          Now watch one tile more. The cycle lifts to a <dfn>sheet</dfn> for each place that the tile might
          take, and the sheets form a few rings. Splice the rings. The new cycle is made of stretches of the
          old one, so one line of text says it all.
        </p>
        <p>
          Go on until every tile is watched. The top of this <dfn>tower</dfn> is a cycle through all{' '}
          {grouped(states)} positions.
        </p>
        <Try>
          Choose each band in turn, from the foot up. The tiles that its level does not watch go pale, and
          each dot on its rings is one position.
        </Try>
      </Text>
      <Figure>
        <div class="panels tour-tower">
          <PuzzlePanel walk={walk} />
          <TowerPanel walk={walk} />
          <LevelPanel walk={walk} top />
        </div>
        <Outcome walk={walk}>{walk.summary?.sentence}</Outcome>
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}
