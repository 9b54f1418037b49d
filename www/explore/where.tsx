// Where am I? A Hamiltonian cycle solves every position, if one has the patience.

import { computed } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ask, type Scene } from '../engine';
import type { Args } from '../engine/api';
import type { Located } from '../engine/pkg/hamlift';
import { same } from '../engine/same';
import { boardName } from '../engine/text';
import { arrivals, checkpoint } from '../link/store';
import { spaceOptions } from '../puzzle/space';
import { positionOf } from '../puzzle/start';
import { TowerPanel } from '../tower/lazy';
import { Button, classes } from '../ui/controls';
import { Entry } from '../ui/entry';
import { duration, grouped, sentence, type Whole } from '../ui/format';
import { Failure, Unanswered, Working } from '../ui/working';
import { followsPuzzle, onPaperBoard, params, word } from '../walk/params';
import { PuzzlePanel } from '../walk/puzzle-panel';
import { showsTower } from '../walk/tower';
import type { Walk } from '../walk/walk';
import { find, finding, methodFor } from './finding';
import { copying, InHand } from './in-hand';
import type { StepProps } from './lab';
import { NextMoves } from './next-moves';
import { Controls } from './parts';
import { NoWay, ShortestWay, shortestWay } from './shortest';

const { position } = params;

const EXAMPLE = '3 0 1 / 5 2 4';

export function WhereStep({ walk }: StepProps) {
  const { scene, player } = walk;
  const text = position.value || (onPaperBoard() ? EXAMPLE : '');
  const ready = scene && !walk.pending && text.trim();
  const found = ask('locate', ready ? [scene.spec.word, scene.spec.options, text] : null);
  const place = found.value;
  const way = shortestWay(params.copying.value ? undefined : place);
  const { shown, isEntered } = useEntered(walk, place);

  const enter = (text: string) => {
    checkpoint();
    position.set(text);
    // The same text brings no new answer, but the playhead may have left.
    if (text === ready && place?.at !== undefined) player.seek(place.at);
  };
  const scramble = async () => {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    // If the engine fails, the verdict or a notice says why.
    await ask('randomPosition', [spaceOptions(), seed])
      .result()
      .then(enter, () => {});
  };
  const solve = () => {
    player.seek(place?.at ?? 0);
    player.play();
  };
  const hasWord = !!scene && scene.summary.report.moves !== 0;
  const copy = scene && copying(scene);
  const isCopying = !!copy && params.copying.value;
  return (
    <>
      <Controls title="Where am I?">
        {!place && (
          <p class="prose">
            A Hamiltonian cycle meets every position, so keeping to the word solves any scramble, in the end.
          </p>
        )}
        <div class="row halves">
          {copy && (
            <Button pressed={isCopying} onClick={() => params.copying.set(!isCopying)}>
              {copy}
            </Button>
          )}
          <Button icon="shuffle" onClick={scramble}>
            Scramble
          </Button>
        </div>
        <Entry
          label={params.group.value ? 'Or a permutation, or moves' : 'Or a position, or moves'}
          action="Locate"
          value={text}
          placeholder={scene && example(scene)}
          onSubmit={enter}
        />
        <Unanswered question={found} />
        <div class="stack located-answer">
          {place && (hasWord || !place.label) && (
            <Answer walk={walk} place={place} distance={way.value?.length} />
          )}
        </div>
        {place?.remaining ? (
          <Button icon="play" onClick={solve}>
            Solve it by the word
          </Button>
        ) : null}
        {scene && place && way.error && showsTower(scene) && (
          <div class="hint">
            <NoWay scene={scene} place={place} error={way.error} />
          </div>
        )}
        {scene && !hasWord && !followsPuzzle() && <FirstFind scene={scene} />}
      </Controls>
      {isCopying ? (
        <InHand scene={scene} place={place} />
      ) : (
        <PuzzlePanel
          walk={shown}
          caption={place && (isEntered ? 'The position entered.' : 'The word, at the playhead.')}
        />
      )}
      {isCopying ? null : showsTower(scene) && (!place || way.error) ? (
        <TowerPanel walk={walk} />
      ) : (
        <ShortestWay scene={scene} place={place} way={way} />
      )}
    </>
  );
}

function example({ spec, grid, surface }: Scene) {
  if (!spec.options.group) return grid ? 'Rows parted by /, or (σ, x, y)' : 'The tile on each cell in turn';
  return surface ? "R U R' F2" : '(1,2,3), or 2 3 1';
}

/**
 * Takes the playhead to a place, and gives the walk with that place on its puzzle for as long as the playhead is
 * there. If the word never passes the place, the puzzle keeps to it.
 */
function useEntered(walk: Walk, place?: Located) {
  const { player, scene } = walk;
  // A link keeps its own playhead, for the word and the position that it came with.
  const subject = [word.value, position.value];
  const linked = useRef<{ arrival: number; subject: string[] }>(undefined);
  if (linked.current?.arrival !== arrivals.value) linked.current = { arrival: arrivals.value, subject };
  useLayoutEffect(() => {
    const keepsPlayhead =
      player.move.peek() !== 0n && same(linked.current?.subject, subject) && !!position.value;
    if (place?.at !== undefined && !keepsPlayhead) player.seek(place.at);
  }, [place]);

  const isEntered = useMemo(
    () => computed(() => !!place && (place.at === undefined || player.move.value === BigInt(place.at))),
    [place],
  ).value;
  const frame = useMemo(
    () =>
      computed(() =>
        isEntered && place && scene
          ? { ...scene.start, state: { tiles: place.tiles, name: place.label ?? 'none' }, ways: [] }
          : walk.frame.value,
      ),
    [isEntered, place, scene],
  );
  return { shown: { ...walk, frame }, isEntered };
}

function FirstFind({ scene }: { scene: Scene }) {
  const { latest } = finding;
  if (latest?.pending) return <Working progress={latest.progress} onCancel={latest.cancel} />;
  const { value, error } = latest ?? {};
  return (
    <div class="offer">
      <p>{value?.reason ? sentence(value.reason) : 'There is no word yet to look along.'}</p>
      {!value?.reason && <Button onClick={() => find(methodFor(scene))}>Find a Hamiltonian word</Button>}
      <Failure error={error} />
    </div>
  );
}

/** A figure is set smaller as it grows, and breaks only after a comma. */
function Figure({ count }: { count?: Whole }) {
  const groups = count === undefined ? ['–'] : grouped(count).split(/(?<=,)/);
  return (
    <span class={groups.length > 3 ? 'long' : undefined}>
      {groups.map((group, i) => (
        <>
          {i > 0 && <wbr />}
          {group}
        </>
      ))}
    </span>
  );
}

/** The solver can say why a rectangle's position is out of reach, if its tiles all differ. */
function taskOf({ summary: { board }, start }: Scene, { state }: Located): Args<'solvability'> | null {
  const { tiles } = start.state;
  if (!board || !tiles.every((_, tile) => tiles.includes(tile))) return null;
  return [state, { board: boardName(board), goal: positionOf(tiles, board) }];
}

/** From here on, a wait of a second a move is worth telling. */
const LONG_WAIT = 7200n;

function Answer({ walk, place, distance }: { walk: Walk; place: Located; distance?: number }) {
  const { at, remaining, summary } = place;
  const unsolvable = ask('solvability', !place.label && walk.scene ? taskOf(walk.scene, place) : null).value;
  const isLong = remaining !== undefined && BigInt(remaining) >= LONG_WAIT;
  return (
    <>
      <dl class="figures answer">
        {at !== undefined && (
          <div>
            <dt>At move</dt>
            <dd data-move>
              <Figure count={at} />
            </dd>
          </div>
        )}
        {remaining !== undefined && (
          <div>
            <dt>Moves left</dt>
            <dd data-remaining>
              <Figure count={remaining} />
            </dd>
          </div>
        )}
        {distance !== undefined && (
          <div>
            <dt>Shortest way</dt>
            <dd data-distance>{distance}</dd>
          </div>
        )}
      </dl>
      {at !== undefined && <NextMoves walk={walk} from={BigInt(at)} />}
      <p class={classes('located', at === undefined ? 'prose' : 'hint')} role="status">
        {unsolvable ? `Unsolvable. ${unsolvable.reason}` : summary}{' '}
        {isLong && `At a move a second, that takes ${duration(remaining)}.`}
      </p>
    </>
  );
}
