// The bar that moves a playhead.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, classes, Select } from './controls';
import { grouped, least, roughly, type Whole } from './format';
import { type Player, SPEEDS } from './player';

interface Props {
  player: Player;
  /** The move at which the word fails, to tick on the scrubber. */
  failsAt?: Whole;
}

/** More moves than this need more room for their number. */
const MAX_SHORT = 9_999_999n;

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

const TAKES_ARROWS = 'input:not([type=checkbox]), textarea, select, .puzzle-panel, .puzzle';

/** Space plays and pauses while no control has the focus. Left and right step, unless a control takes them. */
function usePlaybackKeys(player: Player) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
      const target = event.target as Element;
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (event.key === ' ' && target === document.body) player.toggle();
      else if (step && !target.closest(TAKES_ARROWS)) player.step(step);
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [player]);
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
    speed === whole ? 'All in a minute' : `${roughly(speed, 7).replace('1.0… × ', '')} / s`;
  return [...offered].sort((a, b) => (a < b ? -1 : 1)).map((speed) => [speed, name(speed)] as const);
}

/** A slider's value is exact to 15 digits. Over more moves, it has this many stops. */
const MAX_STEPS = 10n ** 14n;

/** The move on show. */
const shown = ({ move, end, waiting }: Player) => (waiting.value ? move.value : least(move.value, end.value));

const percent = (move: bigint, end: bigint) => `${end && Number((10_000n * move) / end) / 100}%`;

function Scrubber({ player, failsAt }: Props) {
  const end = player.end.value;
  const move = least(shown(player), end);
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

/** The characters that the counter has room for on any screen. */
const MAX_FITTING = 30;

function Counter({ player }: { player: Player }) {
  const [move, end] = [shown(player), player.end.value];
  const width = Math.max(grouped(move).length, grouped(end).length);
  const box = useRef<HTMLInputElement>(null);
  // Of a number that may not fit, the last digits are those that the slider cannot show.
  useLayoutEffect(() => {
    const input = box.current;
    if (width > MAX_FITTING && input && input !== document.activeElement)
      input.scrollLeft = input.scrollWidth;
  });
  return (
    <span class="counter">
      <span class="track" style={{ width: `${(end > MAX_SHORT ? 0.88 * width : width) + 1.5}ch` }}>
        <input
          ref={box}
          type="text"
          inputMode="numeric"
          aria-label="Go to move"
          value={grouped(move)}
          onFocus={(event) => {
            player.pause();
            event.currentTarget.select();
          }}
          onInput={(event) => player.seek(event.currentTarget.value.replace(/\D/g, ''))}
        />
      </span>{' '}
      <span title={grouped(end)}>of {roughly(end, 14)}</span>
    </span>
  );
}
