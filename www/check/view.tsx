// The first screen: a word, its verdict, and its pictures.

import { checkpoint, flagParam } from '../link/store';
import { cycleSearch, shownBlame } from '../puzzle/answer';
import { WhyNot, Workshop } from '../puzzle/picker';
import { spaceOptions } from '../puzzle/space';
import { loadTower, RisingTower, TowerPanels } from '../tower/lazy';
import { Button, classes, Segmented } from '../ui/controls';
import { lazy } from '../ui/lazy';
import { Menu } from '../ui/menu';
import { Playback } from '../ui/playback';
import { CodePanel, hasCode } from '../walk/code-panel';
import { CoverPanel } from '../walk/cover-panel';
import { type LinkedWalk, useLinkedWalk } from '../walk/linked';
import { onPaperBoard, params, word } from '../walk/params';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { QuotientPanel, SubgroupName } from '../walk/quotient-panel';
import { showsTower } from '../walk/tower';
import { WordBar } from '../walk/word';
import { Examples } from './examples';

const OrbitPanel = lazy(async () => ({ default: (await import('../walk/orbit-panel')).OrbitPanel }));
const ClassList = lazy(() => import('./classes'));

const { table } = params;

/** Here the table is the paper's, unless the link says otherwise. */
const tilesOnly = flagParam('tiles-only', true);

// A link with slices in its word will want the tower, which may as well load while the engine does.
if (word.value.includes(':]')) loadTower().catch(() => {});

export default function CheckView() {
  const walk = useLinkedWalk();
  return (
    <>
      <WordBar walk={walk}>{onPaperBoard() && <Examples />}</WordBar>
      {params.edit.value ? <Workshop walk={walk} /> : <Panels walk={walk} />}
      <Playback player={walk.player} failsAt={walk.scene?.summary.failure?.at} />
    </>
  );
}

function Panels({ walk }: { walk: LinkedWalk }) {
  const blame = shownBlame();
  if (blame) {
    return (
      <div class="panels blamed">
        <PuzzlePanel walk={walk} onMove={walk.move} />
        <WhyNot blame={blame} />
      </div>
    );
  }
  const rising = cycleSearch().news;
  const tower = showsTower(walk.scene) && !hasCode(walk.scene);
  return (
    <div class={classes('panels', tower && 'with-tower')}>
      <PuzzlePanel walk={walk} onMove={walk.move} />
      {rising.length > 0 ? (
        <RisingTower news={rising} />
      ) : tower ? (
        <TowerPanels walk={walk} tools={<PictureSwitch walk={walk} />} />
      ) : (
        <LiftPanels walk={walk} />
      )}
    </div>
  );
}

function LiftPanels({ walk }: { walk: LinkedWalk }) {
  const close = () => {
    checkpoint();
    table.set(false);
  };
  return (
    <>
      <QuotientPanel walk={walk} tools={<QuotientTools walk={walk} />} />
      {table.value ? (
        <OrbitPanel
          walk={walk}
          tilesOnly={tilesOnly}
          tools={<Button icon="close" label="Close the table" quiet onClick={close} />}
        />
      ) : hasCode(walk.scene) ? (
        <CodePanel walk={walk} />
      ) : (
        <CoverPanel walk={walk} tools={<PictureSwitch walk={walk} />} />
      )}
    </>
  );
}

/** A nested word on a small space has both a tower and a cover. */
function PictureSwitch({ walk: { scene } }: { walk: LinkedWalk }) {
  if (!scene?.tower || !scene.cover) return null;
  const other = params.picture.value === 'tower' ? 'cover' : 'tower';
  return (
    <Button quiet onClick={() => params.picture.set(other)}>
      Show the {other}
    </Button>
  );
}

function QuotientTools({ walk }: { walk: LinkedWalk }) {
  const subgroup = walk.scene?.summary.subgroup;
  const choose = (name: string) => {
    checkpoint();
    params.subgroup.set(name);
  };
  return (
    <>
      {walk.scene?.quotient && (
        <Menu text="Classes">
          <ClassList options={{ ...spaceOptions(), subgroup }} onChoose={walk.load} />
        </Menu>
      )}
      {onPaperBoard() && (
        <Segmented
          label="Subgroup"
          value={params.subgroup.value || subgroup}
          onChange={choose}
          options={['K0', 'K1'].map((name) => [name, <SubgroupName key={name} subgroup={name} />])}
        />
      )}
    </>
  );
}
