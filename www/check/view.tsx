// The first screen: a word, its verdict, and its three pictures.
import { checkpoint } from '../link/store';
import { Button, Menu, Segmented } from '../ui/controls';
import { Playback } from '../ui/playback';
import { CoverPanel } from '../walk/cover-panel';
import { FAILING, LEMMA_1, TABLE_2, THEOREM_1, THEOREM_2 } from '../walk/examples';
import { type LinkedWalk, useLinkedWalk } from '../walk/linked';
import { changeSpace, onPaperBoard, params, spaceOptions, word } from '../walk/params';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { QuotientPanel, SubgroupName } from '../walk/quotient-panel';
import { WordBar } from '../walk/word';
import { ClassList } from './classes';

export default function CheckView() {
  const walk = useLinkedWalk();
  return (
    <>
      <WordBar walk={walk}>
        <Examples walk={walk} />
      </WordBar>
      <div class="panels">
        <PuzzlePanel walk={walk} onMove={walk.move} turn={params.turn} />
        <QuotientPanel walk={walk} zoom={params.quotientZoom} tools={<QuotientTools walk={walk} />} />
        <CoverPanel walk={walk} view={params.cover} chords={params.chords} zoom={params.coverZoom} />
      </div>
      <Playback player={walk.player} />
    </>
  );
}

function Examples({ walk }: { walk: LinkedWalk }) {
  const example = (name: string, text: string, label?: string) => {
    const load = () => {
      changeSpace();
      walk.load(text);
    };
    return (
      <Button key={name} label={label} pressed={onPaperBoard() && word.value === text} onClick={load}>
        {name}
      </Button>
    );
  };
  return (
    <>
      {example('Lemma 1', LEMMA_1)}
      {example('Theorem 1', THEOREM_1)}
      {example('Theorem 2', THEOREM_2)}
      <span class="row joined">
        <span>Table 2, row</span>
        {TABLE_2.map((text, i) => example(String(i + 1), text, `Table 2, row ${i + 1}`))}
      </span>
      {example('A failure', FAILING, 'A failure: a word that fails')}
      {!onPaperBoard() && walk.scene && <span class="hint">Now on: {walk.scene.summary.title}</span>}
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
