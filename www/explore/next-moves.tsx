// The moves to make next, large enough to follow with the puzzle in the other hand.
import { ask } from '../engine';
import type { Frame } from '../engine/pkg/hamlift';
import { gripOf } from '../pictures/stickers';
import { Button } from '../ui/controls';
import { useLast } from '../ui/steady';
import type { Walk } from '../walk/walk';

const PAGE = 8n;

/** `from` is the move at which the reader's puzzle stands. */
export function NextMoves({ walk: { scene, player }, from }: { walk: Walk; from: bigint }) {
  const playing = player.playing.value;
  const move = useLast(playing ? 0n : player.move.value, playing);
  // The page turns only once its last move has been made.
  const first = move < from ? move : move - ((move - from) % PAGE);
  const frames = ask(
    'frames',
    scene && !playing ? [scene.spec, String(first), Number(PAGE) + 1] : null,
  ).value;
  if (!scene || first >= player.end.value) return null;
  const isBoard = !scene.spec.options.group;
  const slid = (before: Frame, after: Frame) => after.state.tiles[before.state.tiles.indexOf(0)];
  return (
    <section class="next-moves" aria-label="Next moves">
      <h3 class="label">{isBoard ? 'Slide these tiles next' : 'Make these moves next'}</h3>
      {scene.surface && <p class="hint">{gripOf(scene.surface)}</p>}
      <ol>
        {frames?.slice(1).map((frame, i) => (
          <li key={i}>
            <button
              type="button"
              class={BigInt(frame.at) <= move ? 'made' : undefined}
              aria-current={BigInt(frame.at) === move + 1n ? 'step' : undefined}
              onClick={() => player.seek(frame.at)}
            >
              <b>{isBoard ? slid(frames[i], frame) : frame.letter}</b>
              {isBoard && <small>{frame.letter}</small>}
            </button>
          </li>
        ))}
      </ol>
      <Button onClick={() => player.seek(first + PAGE)}>Done: show the next {String(PAGE)}</Button>
    </section>
  );
}
