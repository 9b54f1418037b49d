// The puzzle, or the permutation, at the playhead.

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Frame, Way } from '../engine/pkg/hamlift';
import { Button, classes } from '../ui/controls';
import { isOnPuzzle, usePageKeys } from '../ui/keys';
import { Panel } from '../ui/panel';
import { params } from './params';
import { nounOf, StatePicture } from './state-picture';
import { watchedPieces } from './tower';
import type { Walk } from './walk';

interface Props {
  walk: Walk;
  /** Makes the tiles, the letter keys and a row of buttons add moves. Arrow keys give `Left` and so on. */
  onMove?(letter: string): void;
  caption?: ComponentChildren;
}

const HALL =
  'Philip Hall showed in 1936 that two elements can generate 19 copies of A₅ side by side, and no more. Such a pair is unique up to symmetry, so this group has only one Cayley graph on two generators.';

export function PuzzlePanel(props: Props) {
  const { walk, onMove, caption } = props;
  const board = !walk.spec?.options.group;
  const name = walk.scene ? nounOf(walk.scene) : 'puzzle';
  useMoveKeys(walk, onMove);
  const hint = board ? 'Click a tile or press a key to move on.' : 'Press a generator to move on.';
  const about = walk.spec?.options.group === 'hall' && HALL;
  return (
    <Panel
      title={`The ${name}`}
      name={name}
      class="puzzle-panel"
      caption={caption ?? (about || (onMove && walk.scene && hint))}
    >
      <Current {...props} />
    </Panel>
  );
}

/** Letters make moves unless a control takes them, and so do arrows on a board that has the focus. */
export function useMoveKeys({ spec, scene, frame }: Walk, onMove?: (letter: string) => void) {
  const onBoard = ({ key, shiftKey }: KeyboardEvent, target: Element) =>
    (!shiftKey && isOnPuzzle(target) && /^Arrow(.+)/.exec(key)?.[1]) || /^[lrudv]$/i.exec(key)?.[0];
  const inGroup = ({ key }: KeyboardEvent) =>
    frame.peek()?.ways.find(({ letter }) => letter === key || letter === `${key.toLowerCase()}'`)?.letter;
  // A hexagon, or a board from a graph, has letters of its own.
  const byName = ({ key }: KeyboardEvent) =>
    scene?.figure && frame.peek()?.ways.find(({ letter }) => letter.toLowerCase() === key)?.letter;
  usePageKeys((event, target) => {
    const move = onMove && (spec?.options.group ? inGroup(event) : (byName(event) ?? onBoard(event, target)));
    if (move) onMove(move);
    return !!move;
  });
}

export function MoveButtons({ ways, onMove }: { ways: Way[]; onMove(letter: string): void }) {
  return (
    <div class="row moves">
      {ways.slice(0, 24).map(({ letter }) => (
        <Button key={letter} label={`Move ${letter}`} onClick={() => onMove(letter)}>
          {letter}
        </Button>
      ))}
    </div>
  );
}

/** The move from the frame shown before to this one, if they are neighbours. */
function useTwist(frame?: Frame) {
  const last = useRef<{ frame?: Frame; twist?: string }>({}).current;
  if (frame !== last.frame) {
    const step = frame && last.frame && BigInt(frame.at) - BigInt(last.frame.at);
    const undone = `${last.frame?.letter}'`.replace("''", '');
    last.twist = step === 1n ? frame?.letter : step === -1n ? undone : undefined;
    last.frame = frame;
  }
  return last.twist;
}

function Current({ walk: { scene, frame, player }, onMove }: Props) {
  const { turn } = params;
  const twist = useTwist(frame.value);
  if (!scene) return null;
  const isBoard = !scene.spec.options.group;
  const shown = frame.value;
  const { state, ways } = shown ?? scene.start;
  const isLong = state.name.length > 32;
  // Only a rectangle with unlike tiles has the paper's names, and no one reads those of very many points.
  const hasName = isBoard ? state.name.startsWith('(') : nounOf(scene) === 'permutation';
  const isNamed = hasName && state.name.length < 180;
  const slide = (cell: number) => {
    // On two columns both L and R lead to one cell.
    const way = ways.findLast((way) => way.cell === cell);
    if (way) onMove?.(way.letter);
  };
  return (
    <>
      <StatePicture
        scene={scene}
        tiles={state.tiles}
        {...watchedPieces(scene)}
        twist={twist}
        pace={player.pace}
        active={ways.map(({ cell }) => cell)}
        onTile={isBoard ? onMove && slide : undefined}
        turn={turn.value}
        onTurn={turn.set}
      />
      <div class="readout">
        {isNamed && (
          <div
            class={classes('math', isLong && 'long')}
            style={{
              height: `${Math.min(4, Math.ceil((state.name.length + 12) / (isLong ? 48 : 32))) * 1.25}em`,
            }}
          >
            <p>
              {isBoard ? (
                <>
                  (<i>σ</i>, <i>x</i>, <i>y</i>)
                </>
              ) : (
                <i>g</i>
              )}{' '}
              = <span class="state-name">{state.name}</span>
            </p>
          </div>
        )}
        {onMove && <MoveButtons ways={ways} onMove={onMove} />}
      </div>
    </>
  );
}
