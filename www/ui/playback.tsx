// The bar that moves a playhead.

import { Button, classes, Select } from './controls';
import { Counter } from './counter';
import { least, roughly, type Whole } from './format';
import { isOnPuzzle, usePageKeys } from './keys';
import { type Player, SPEEDS } from './player';

interface Props {
  player: Player;
  /** The move at which the word fails, to tick on the scrubber. */
  failsAt?: Whole;
}

/** More moves than this need more room for their number. */
const MAX_SHORT = 999n;

/** Play, pause, step, scrub and speed. */
export function Playback({ player, failsAt }: Props) {
  const [end, speed, playing] = [player.end.value, BigInt(player.speed.value), player.playing.value];
  usePlaybackKeys(player);
  const disabled = end === 0n;
  return (
    <section class={classes('playback', end > MAX_SHORT && 'long')} aria-label="Playback">
      <div class="transport">
        <Button
          icon="start"
          label="Go to the start"
          quiet
          disabled={disabled}
          onClick={() => player.seek(0)}
        />
        <Button icon="back" label="Step back" quiet disabled={disabled} onClick={() => player.step(-1)} />
        <Button
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          primary
          disabled={disabled}
          onClick={() => player.toggle()}
        />
        <Button
          icon="forward"
          label="Step forward"
          quiet
          disabled={disabled}
          onClick={() => player.step(1)}
        />
        <Button icon="end" label="Go to the end" quiet disabled={disabled} onClick={() => player.seek(end)} />
      </div>
      <Scrubber player={player} failsAt={failsAt} />
      <Counter player={player} />
      <Select
        label="Speed"
        value={speed}
        options={speeds(end, speed)}
        onChange={(value) => (player.speed.value = value)}
      />
    </section>
  );
}

/** Space plays and pauses while no control has the focus. Left and right step, unless a control takes them. */
function usePlaybackKeys(player: Player) {
  usePageKeys(({ key, shiftKey }, target) => {
    const step = !shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === ' ' && target === document.body) player.toggle();
    else if (step && !isOnPuzzle(target) && !target.matches('input:not([type=checkbox])')) player.step(step);
    else return false;
    return true;
  });
}

/** From a move a second to the whole walk in a minute or less, with the speed in use among them. */
function speeds(length: bigint, current: bigint) {
  const inAMinute = (length + 59n) / 60n;
  const offered = new Set([
    current,
    ...SPEEDS.map(BigInt).filter((speed) => speed <= 8n || speed <= length / 3n),
  ]);
  // Powers of a thousand, or of as much more as keeps them to a dozen.
  const step = 1000n ** BigInt(Math.ceil(String(inAMinute).length / 36));
  for (let speed = 1_000_000n; speed < inAMinute; speed *= step) offered.add(speed);
  const whole = length > 600n && inAMinute;
  if (whole) offered.add(whole);
  const name = (speed: bigint) =>
    speed === whole ? 'All in a minute' : `${roughly(speed, 7).replace('1.0 × ', '')} / s`;
  return [...offered].sort((a, b) => (a < b ? -1 : 1)).map((speed) => [speed, name(speed)] as const);
}

/** A slider's value is exact to 15 digits. Over more moves, it has this many stops. */
const MAX_STEPS = 10n ** 14n;

const percent = (move: bigint, end: bigint) => `${end && Number((10_000n * move) / end) / 100}%`;

function Scrubber({ player, failsAt }: Props) {
  const end = player.end.value;
  const move = least(player.shown.value, end);
  const stops = least(end, MAX_STEPS);
  // An arrow is one move, however many a stop is.
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    player.step(step);
  };
  const failing = failsAt !== undefined && least(BigInt(failsAt), end);
  return (
    <div class="track">
      {failing !== false && (
        <span class="ticks" aria-hidden="true">
          <span class="tick" data-at={String(failsAt)} style={{ left: percent(failing, end) }} />
        </span>
      )}
      <input
        type="range"
        aria-label="Position in the walk"
        aria-valuetext={`move ${move} of ${end}`}
        min={0}
        max={String(stops)}
        value={String(end && (move * stops) / end)}
        style={{ '--filled': percent(move, end) }}
        onKeyDown={onKeyDown}
        onInput={(event) => player.seek(end && (BigInt(event.currentTarget.valueAsNumber) * end) / stops)}
      />
    </div>
  );
}
