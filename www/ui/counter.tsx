// The number of the move on show, which can be typed over.
import { useState } from 'preact/hooks';
import { grouped, roughly } from './format';
import type { Player } from './player';

/** What is being typed, for as long as the playhead stays where that left it. */
interface Draft {
  text: string;
  move: bigint;
  refused: boolean;
}

/** Commas and spaces may part the digits anywhere, since a number is edited with them in place. */
const read = (text: string) => (/^[\d,\s]*$/.test(text) ? BigInt(text.replace(/\D/g, '')) : undefined);

export function Counter({ player }: { player: Player }) {
  const [move, end] = [player.shown.value, player.end.value];
  const [typed, setTyped] = useState<Draft>();
  const draft = typed?.move === player.move.value ? typed : undefined;
  const type = (text: string) => {
    const wanted = read(text);
    const exists = wanted !== undefined && (wanted <= end || player.waiting.peek());
    if (exists) player.seek(wanted);
    setTyped({ text, move: player.move.peek(), refused: !exists });
  };
  const text = draft?.text ?? grouped(move);
  // The box takes its size from the longest number that it must hold, and so keeps still during playback.
  const room = '0'.repeat(Math.max(grouped(end).length, text.length));
  return (
    <span class="counter">
      <span class="counter-box" data-room={room}>
        <textarea
          inputMode="numeric"
          aria-label="Go to move"
          aria-invalid={draft?.refused || undefined}
          value={text}
          onFocus={(event) => {
            player.pause();
            event.currentTarget.select();
          }}
          onBlur={() => setTyped(undefined)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </span>{' '}
      <span title={grouped(end)}>of {roughly(end, 14)}</span>
      {draft?.refused && (
        <span class="refusal" role="alert">
          A move is a whole number from 0 to {roughly(end, 20)}.
        </span>
      )}
    </span>
  );
}
