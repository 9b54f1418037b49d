// The first screen: a word, its verdict, and its pictures.
import { checkpoint } from '../link/store';
import { Button, Menu, Segmented } from '../ui/controls';
import { Playback } from '../ui/playback';
import { CoverPanel } from '../walk/cover-panel';
import { type LinkedWalk, useLinkedWalk } from '../walk/linked';
import { OrbitPanel } from '../walk/orbit-panel';
import { onPaperBoard, params, spaceOptions } from '../walk/params';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { QuotientPanel, SubgroupName } from '../walk/quotient-panel';
import { WordBar } from '../walk/word';
import { ClassList } from './classes';
import { Examples, table } from './examples';
import { SpaceMenu } from './space';

export default function CheckView() {
  const walk = useLinkedWalk();
  const close = () => {
    checkpoint();
    table.set(false);
  };
  return (
    <>
      <WordBar walk={walk}>
        <SpaceMenu board={walk.scene?.summary.board} />
        <Examples />
      </WordBar>
      <div class="panels">
        <PuzzlePanel walk={walk} onMove={walk.move} turn={params.turn} />
        <QuotientPanel
          walk={walk}
          zoom={params.quotientZoom}
          labels={params.labels}
          tools={<QuotientTools walk={walk} />}
        />
        {table.value ? (
          <OrbitPanel
            walk={walk}
            tools={<Button icon="close" label="Close the table" quiet onClick={close} />}
          />
        ) : (
          <CoverPanel walk={walk} view={params.cover} chords={params.chords} zoom={params.coverZoom} />
        )}
      </div>
      <Playback player={walk.player} failsAt={walk.scene?.summary.failure?.at} />
    </>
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
