// The panels on show while the puzzle itself is being changed: its editor, and the answer so far.
import './workshop.css';
import { checkpoint, undo } from '../link/store';
import { TowerPanel } from '../tower/lazy';
import { Button } from '../ui/controls';
import { Panel } from '../ui/panel';
import { Unanswered } from '../ui/working';
import { CodePanel, hasCode } from '../walk/code-panel';
import { CoverPanel } from '../walk/cover-panel';
import type { LinkedWalk } from '../walk/linked';
import { followsPuzzle, params } from '../walk/params';
import { showsTower } from '../walk/tower';
import { cycleSearch, headlineOf, shownBlame } from './answer';
import { useBoardEditor } from './board-editor';
import type { Editing } from './editing';
import { usePainter } from './painter';
import { findWord } from './space';
import WhyNot from './why-not';

export default function Workshop({ walk }: { walk: LinkedWalk }) {
  const Editor = params.edit.value === 'draw' && !params.group.value ? Drawing : Painting;
  const Picture = hasCode(walk.scene) ? CodePanel : showsTower(walk.scene) ? TowerPanel : CoverPanel;
  const blame = shownBlame();
  return (
    <div class="panels workshop">
      <Editor walk={walk} />
      {blame ? <WhyNot blame={blame} /> : <Picture walk={walk} />}
    </div>
  );
}

const Drawing = ({ walk }: { walk: LinkedWalk }) => (
  <EditorPanel title="Draw the board" {...useBoardEditor(walk)} />
);
const Painting = ({ walk }: { walk: LinkedWalk }) => (
  <EditorPanel title="Paint pieces alike" {...usePainter(walk)} />
);

function EditorPanel({ title, picture, tools, help }: Editing & { title: string }) {
  const done = () => {
    checkpoint();
    params.edit.set('');
  };
  const buttons = (
    <>
      <Button icon="undo" label="Undo" quiet onClick={() => undo('undo')} />
      <Button onClick={done}>Done</Button>
    </>
  );
  return (
    <Panel title={title} name="board" class="board-editor" tools={buttons} caption={help}>
      {picture}
      <div class="row editor-tools">{tools}</div>
      {!followsPuzzle() && <OtherAnswer />}
    </Panel>
  );
}

/** The verdict is busy with the reader's own word, so the answer for the puzzle is given here. */
function OtherAnswer() {
  const search = cycleSearch();
  const answer = search.value;
  return (
    <div class="row other-answer" data-status={answer?.status}>
      {answer ? <p class="spring">{headlineOf(answer)}</p> : <Unanswered question={search} />}
      {answer && answer.status !== 'gave-up' && (
        <Button onClick={findWord}>{answer.word ? 'Show it' : 'Show why'}</Button>
      )}
    </div>
  );
}
