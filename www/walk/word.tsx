// The editor of the link's word, with its verdict.

import type { ComponentChildren } from 'preact';
import { ask, restart, type Scene } from '../engine';
import { awaitsWord, cycleSearch, NoWord } from '../puzzle/answer';
import { EditButtons, PickerButton } from '../puzzle/picker';
import { changeSpace, findWord } from '../puzzle/space';
import { saveCertificate } from '../save/certificate';
import { chooseFile, copyText, download } from '../save/files';
import { Button, classes } from '../ui/controls';
import { Editor } from '../ui/editor';
import { sentence } from '../ui/format';
import { Menu } from '../ui/menu';
import { notify } from '../ui/notices';
import { Unanswered } from '../ui/working';
import type { LinkedWalk } from './linked';
import { followsPuzzle, noteGiven, onPaperBoard, params, word } from './params';
import { chosenLevel } from './tower';
import { Verdict } from './verdict';
import { failingSpans, useLitMove } from './walk';

const report = (error: Error) => notify(sentence(error.message));

/** Where each level of a tower is named in its text, and where the chosen one is. */
function definitions(text: string, scene?: Scene) {
  if (!scene?.tower) return {};
  const levels = scene.tower.bands.map(({ name }) => name);
  const found = [...text.matchAll(/^\w+'?(?= *=)/gm)].filter(([name]) => levels.includes(name));
  const names = found.map(({ 0: name, index }) => ({ name, start: index, end: index + name.length }));
  return { names, chosen: names.find(({ name }) => name === levels[chosenLevel(scene) ?? -1]) };
}

/** `children` go in the row above the editor, after the puzzle's own buttons. */
export function WordBar({ walk, children }: { walk: LinkedWalk; children?: ComponentChildren }) {
  const { scene, pending, error } = walk;
  const search = awaitsWord() ? cycleSearch() : undefined;
  const answer = search?.value;
  const lit = useLitMove(walk);
  const open = (file?: File) =>
    file && ask('readFile', [file]).result().then(noteGiven).then(walk.load, report);
  const spell = (compact: boolean, use: (text: string) => void) => () =>
    // No text of a nested word is more compact than its definitions.
    compact && scene?.tower
      ? use(word.value.trimEnd())
      : scene && ask('spell', [scene.spec, compact]).result().then(use, report);
  const copy = (text: string) => copyText(text, 'Word');
  const save = (text: string) => download('word.txt', `${text}\n`);
  const unreadable = !scene || !!scene.summary.fault;
  const proved = !pending && !unreadable && scene.summary.report.outcome === 'yes';
  const fault = pending ? undefined : scene?.summary.fault;
  // By its text too, so that the editor keeps its shape while a slip of the hand leaves no tower.
  const nested = !!scene?.tower || word.value.slice(0, 50_000).split(/^\w+ *=/m).length > 5;
  const tall = params.tall.value;
  const moves = scene?.start.ways.slice(0, 2).map(({ letter }) => letter) ?? ['R', 'V'];
  const placeholder = `Type or paste moves, such as (${moves.join(' ')})^3`;
  return (
    <section
      class={classes('word-bar', nested && 'nested', nested && tall && 'tall')}
      aria-label="Word"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => open(event.dataTransfer?.files[0]) && event.preventDefault()}
    >
      <div class="row">
        <PickerButton />
        <EditButtons canPaint={!scene?.surface} />
        {!onPaperBoard() && !followsPuzzle() && <Button onClick={findWord}>Find a cycle</Button>}
        {children}
        <div class="row word-tools">
          <Button quiet onClick={() => walk.load('')}>
            Clear
          </Button>
          <Menu text="File">
            <Button onClick={() => chooseFile(open)}>Open a word file…</Button>
            <Button disabled={unreadable} onClick={spell(true, copy)}>
              Copy compact
            </Button>
            <Button disabled={unreadable} onClick={spell(false, copy)}>
              Copy expanded
            </Button>
            <Button disabled={unreadable} onClick={spell(true, save)}>
              Download compact
            </Button>
            <Button disabled={unreadable} onClick={spell(false, save)}>
              Download expanded
            </Button>
            <Button onClick={() => download('word.txt', word.value)}>Download as typed</Button>
            <Button
              disabled={!proved}
              onClick={() => scene && saveCertificate(word.value, scene.spec.options)}
            >
              Download the certificate
            </Button>
          </Menu>
        </div>
      </div>
      <Editor
        label="Move word"
        value={word.value}
        onInput={walk.type}
        placeholder={placeholder}
        fault={fault}
        failing={failingSpans(walk)}
        lit={lit}
        {...definitions(word.value, scene)}
        describedBy="verdict"
      />
      {nested && (
        <Button
          icon="fit"
          label="Show every line"
          quiet
          pressed={tall}
          onClick={() => params.tall.set(!tall)}
        />
      )}
      <div class="outcome">
        {answer && !answer.word ? <NoWord answer={answer} /> : <Verdict walk={walk} id="verdict" />}
        {search && !error && <Unanswered question={search} />}
        {error?.kind === 'crash' && <Button onClick={restart}>Try again</Button>}
        {(walk.stale || walk.question.cancelled) && <Unanswered question={walk.question} />}
        {error && error.kind !== 'crash' && word.value && (params.subgroup.value || !onPaperBoard()) && (
          <Button onClick={() => changeSpace()}>Try the word on the paper’s board</Button>
        )}
      </div>
    </section>
  );
}
