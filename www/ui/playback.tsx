import { useLayoutEffect } from 'preact/hooks';
import { Button, Select } from './controls';
import { grouped } from './format';
import { type Player, SPEEDS } from './player';

/** Play, pause, step, scrub and speed. Space plays and pauses while no control has the focus. */
export function Playback({ player }: { player: Player }) {
  const [length, speed, playing] = [player.length.value, player.speed.value, player.playing.value];
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== ' ' || event.target !== document.body) return;
      event.preventDefault();
      player.toggle();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [player]);

  const speeds = [...new Set([...SPEEDS.filter((s) => s <= Math.max(8, length / 3)), speed])];
  const disabled = length === 0;
  return (
    <section class="playback" aria-label="Playback">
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
        <Button
          icon="end"
          label="Go to the end"
          quiet
          disabled={disabled}
          onClick={() => player.seek(length)}
        />
      </div>
      <Scrubber player={player} />
      <Select
        label="Speed"
        value={speed}
        options={speeds.sort((a, b) => a - b).map((s) => [s, `${grouped(s)} / s`])}
        onChange={(value) => (player.speed.value = value)}
      />
    </section>
  );
}

function Scrubber({ player }: { player: Player }) {
  const length = player.length.value;
  const at = Math.min(player.at.value, player.limit.value);
  return (
    <>
      <div class="track">
        <input
          type="range"
          aria-label="Position in the walk"
          aria-valuetext={`move ${at} of ${length}`}
          min={0}
          max={length}
          value={at}
          style={{ '--filled': `${length && 100 * Math.min(1, at / length)}%` }}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="counter">
        <span class="track" style={{ width: `${grouped(Math.max(at, length)).length + 1.5}ch` }}>
          <input
            type="text"
            inputMode="numeric"
            aria-label="Go to move"
            value={grouped(at)}
            onFocus={() => player.pause()}
            onInput={(event) => player.seek(Number(event.currentTarget.value.replace(/\D/g, '')))}
          />
        </span>{' '}
        of {grouped(length)}
      </span>
    </>
  );
}
