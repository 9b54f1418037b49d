// Where am I? A Hamiltonian cycle solves every position, if one has the patience.

import { useLayoutEffect, useState } from 'preact/hooks';
import { engine } from '../engine';
import { useCall } from '../engine/hooks';
import type { Board, Place } from '../engine/pkg/hamlift';
import { checkpoint, textParam } from '../link/store';
import { Puzzle } from '../pictures/puzzle';
import { Button, Working } from '../ui/controls';
import { grouped, plural } from '../ui/format';
import { Panel } from '../ui/panel';
import { changeSpace, onPaperBoard, params } from '../walk/params';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { Entry, Failure } from './entry';
import type { StepProps } from './lab';
import { Controls } from './parts';

const position = textParam('position');

const EXAMPLE = '3 0 1 / 5 2 4';

export function WhereStep({ walk }: StepProps) {
  const { scene, player } = walk;
  const board = scene?.summary.board;
  const text = position.value || (onPaperBoard() ? EXAMPLE : '');
  const found = useCall(
    engine,
    'locate',
    scene && board && text ? [scene.spec.word, scene.spec.options, text] : null,
  );
  const place = found.pending ? undefined : found.value;
  // A link keeps its own playhead; only a position given here moves it.
  const [asked, setAsked] = useState(false);
  useLayoutEffect(() => {
    if (place?.at !== undefined && (asked || player.at.peek() === 0)) player.seek(place.at);
  }, [place]);

  const ask = (text: string) => {
    checkpoint();
    setAsked(true);
    position.set(text);
  };
  const scramble = async () => {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    if (scene) ask((await engine.call('randomPosition', [scene.spec.options, seed])) ?? '');
  };
  const solve = () => {
    player.seek(place?.at ?? 0);
    player.play();
  };
  return (
    <>
      <Controls title="Where am I?">
        <p class="prose">
          A Hamiltonian cycle meets every position, so keeping to the word solves any scramble, in the end.
        </p>
        {scene && !board ? (
          <Button onClick={() => changeSpace()}>Go to the paper’s board</Button>
        ) : (
          <>
            <Button primary icon="shuffle" onClick={scramble}>
              Scramble
            </Button>
            <Entry
              label="Or a position"
              action="Locate"
              value={text}
              placeholder="Its rows, parted by /"
              onSubmit={ask}
            />
          </>
        )}
        {found.pending && <Working progress={found.progress} onCancel={() => position.set('')} />}
        <Failure error={found.pending ? undefined : found.error} />
        <div aria-live="polite">{place && <Answer place={place} />}</div>
        {place?.remaining ? (
          <Button icon="play" onClick={solve}>
            Solve it by the word
          </Button>
        ) : null}
      </Controls>
      <PuzzlePanel walk={walk} turn={params.turn} />
      <Panel title="The shortest solution" caption={place?.shortest && <code>{place.shortest}</code>}>
        {place && board ? (
          <Shortest place={place} board={board} />
        ) : (
          <p class="empty">Scramble the puzzle, or enter a position.</p>
        )}
      </Panel>
    </>
  );
}

function Answer({ place: { at, remaining, way } }: { place: Place }) {
  const note =
    at === undefined
      ? 'This word never reaches the position.'
      : remaining === undefined
        ? `The word reaches it after ${plural(at, 'move')}, but does not return to the start.`
        : remaining === 0
          ? 'This is the start.'
          : `The word reaches it at move ${grouped(at)}, and is back at the start ${plural(remaining, 'move')} later.`;
  return (
    <>
      <dl class="figures answer">
        <div>
          <dt>Moves by the word</dt>
          <dd data-remaining>{remaining === undefined ? '–' : grouped(remaining)}</dd>
        </div>
        <div>
          <dt>By the shortest way</dt>
          <dd data-distance>{way.length}</dd>
        </div>
      </dl>
      <p class="hint">{note}</p>
    </>
  );
}

function Shortest({ place: { state, way, shortest }, board }: { place: Place; board: Board }) {
  return (
    <section class="scroller" tabindex={0} aria-label="Its positions">
      <ol class="filmstrip">
        {[state, ...way].map(({ tiles }, i) => (
          <li key={i}>
            <Puzzle board={board} tiles={tiles} flat pace={0} />
            <span class="hint">
              {i ? (
                <>
                  {i}: <code>{shortest[i - 1]}</code>
                </>
              ) : (
                'here'
              )}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
