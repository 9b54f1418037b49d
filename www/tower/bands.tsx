// The bands together. Each is a slider that moves the word's playhead at its own scale.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../engine';
import { svgPoint } from '../pictures/geometry';
import { classes } from '../ui/controls';
import { roughly } from '../ui/format';
import type { Player } from '../ui/player';
import { chooseLevel } from '../walk/tower';
import { BandPicture } from './band';
import { addedPieces } from './names';
import { type Band, moveTo, nextPiece, type Reading, ratio, read, within } from './odometer';
import { Playheads } from './playheads';
import { layRows, MIN_PITCH, type Row, type View } from './rows';

interface Props {
  scene: Scene;
  bands: Band[];
  views: View[];
  player: Player;
  readings: ReadonlySignal<Reading[]>;
  chosen?: number;
  /** Magnifies a band so many times by two. */
  onZoom(level: number, steps: number): void;
}

export function Bands(props: Props) {
  const { scene, bands, views, readings, chosen } = props;
  const box = useRef<HTMLDivElement>(null);
  const [[width, room], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { rows, height } = layRows(bands, views, width, room);
  // A tall tower scrolls to the chosen band. The page stays where it is.
  useLayoutEffect(() => {
    const [element, row] = [box.current as HTMLElement, rows[chosen ?? -1]];
    if (row && (row.top < element.scrollTop || row.bottom > element.scrollTop + room))
      element.scrollTop = row.middle - room / 2;
  }, [chosen, room]);
  const { at, firstSeen } = scene.summary.failure ?? {};
  const faults = [at, firstSeen].flatMap((move) => (move === undefined ? [] : [read(bands, BigInt(move))]));
  const size = { viewBox: `0 0 ${width} ${height}`, width, height };
  return (
    <div class="bands" ref={box} style={{ '--rows': bands.length, '--pitch': `${MIN_PITCH}px` }}>
      {width > 0 && (
        <>
          {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
          <svg class="picture still" {...size} role="group" aria-label={`A tower of ${bands.length} levels`}>
            {rows
              .map((row, level) => (
                <Slider key={level} {...props} row={row} level={level} width={width}>
                  <BandPicture
                    row={row}
                    added={addedPieces(scene, row.band.level, bands[level - 1]?.level)}
                    letters={level === 0 ? scene.tower?.letters : undefined}
                    faults={faults.flatMap((fault) => fault[level]?.place ?? [])}
                  />
                </Slider>
              ))
              .reverse()}
          </svg>
          <svg class="picture live" {...size} aria-hidden="true">
            <Playheads rows={rows} readings={readings} />
          </svg>
        </>
      )}
    </div>
  );
}

/** Where a band's playhead is, in words. A count of more than `most` figures is rounded. */
export function describe(band: Band, reading: Reading, most = Infinity) {
  if (!reading) return 'no place: the walk is between its copies';
  const { sheet, backwards, states } = reading.piece ?? {};
  const parts = [
    `${roughly(reading.place, most)} of ${roughly(band.moves, most)}`,
    sheet !== undefined && `sheet ${sheet + 1}`,
    backwards && 'backwards',
    states === 1n && 'a single state',
  ];
  return parts.filter(Boolean).join(', ');
}

interface SliderProps extends Props {
  row: Row;
  level: number;
  width: number;
  children: ComponentChildren;
}

const ZOOM_KEYS: Record<string, number> = { '+': 2, '=': 2, '-': -2, 0: -Infinity };

function Slider({ bands, player, readings, chosen, onZoom, row, level, width, children }: SliderProps) {
  const { band } = row;
  const reading = readings.value[level];
  const isTop = level === bands.length - 1;
  // A drag is measured from where it began, so that dragging back undoes it.
  const drag = useRef<{ row: Row; from: bigint }>(undefined);

  const seek = (place: bigint, from = player.move.peek()) => {
    const move = moveTo(bands, level, within(place, 0n, band.moves - (isTop ? 0n : 1n)), from);
    if (move !== undefined) player.seek(move);
  };
  const follow = (event: PointerEvent) => {
    if (!drag.current) return;
    chooseLevel(level);
    seek(drag.current.row.placeAt(svgPoint(event).x), drag.current.from);
  };
  const toggle = () => chooseLevel(level === chosen ? undefined : level);
  const isOnBand = (event: MouseEvent) =>
    Math.abs(svgPoint(event).x - (row.left + row.right) / 2) < (row.right - row.left) / 2 + 4;
  const onPointerDown = (event: PointerEvent) => {
    drag.current = event.button === 0 && isOnBand(event) ? { row, from: player.move.peek() } : undefined;
    if (!drag.current) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    // A finger may be about to scroll the page.
    if (event.pointerType !== 'touch') follow(event);
  };
  const onPointerMove = (event: PointerEvent) => {
    const isScroll = event.pointerType === 'touch' && Math.abs(event.movementY) >= Math.abs(event.movementX);
    if (!isScroll) follow(event);
  };
  const onPointerUp = (event: PointerEvent) => {
    if (drag.current) follow(event);
    else if (event.button === 0 && !isOnBand(event)) toggle();
    drag.current = undefined;
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [key, here, own] = [event.key, reading?.place ?? 0n, event.currentTarget as Element];
    const forwards = key === 'ArrowRight';
    if (forwards || key === 'ArrowLeft') {
      seek(event.shiftKey ? here + (forwards ? 1n : -1n) : nextPiece(band, here, forwards));
    } else if (key === 'ArrowUp' || key === 'ArrowDown') {
      const next = level + (key === 'ArrowUp' ? 1 : -1);
      own.parentElement?.querySelector<SVGElement>(`[data-level="${next}"]`)?.focus();
      if (bands[next]) chooseLevel(next);
    } else if (key === 'Home' || key === 'End') seek(key === 'Home' ? 0n : band.moves);
    else if (key === 'Enter') toggle();
    else if (key === 'Escape') chooseLevel();
    else if (key === ' ') player.toggle();
    else if (key in ZOOM_KEYS) onZoom(level, ZOOM_KEYS[key]);
    else return;
    event.preventDefault();
  };
  const turned = useRef(0);
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    // A pinch on a touchpad comes as many small turns of the wheel.
    turned.current -= event.deltaY / (event.deltaMode ? 2 : 40);
    const steps = Math.trunc(turned.current);
    turned.current -= steps;
    if (steps) onZoom(level, steps);
  };

  return (
    <g
      class={classes('band', level === chosen && 'on')}
      data-level={level}
      data-place={reading?.place.toString()}
      role="slider"
      tabindex={level === (chosen ?? bands.length - 1) ? 0 : -1}
      aria-label={`Level ${band.name}`}
      aria-valuenow={Math.round(100 * ratio(reading?.place ?? 0n, band.moves))}
      aria-valuetext={describe(band, reading)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => (drag.current = undefined)}
      onKeyDown={onKeyDown}
      onWheel={onWheel}
    >
      <rect
        class="band-row"
        x="3"
        y={row.middle - row.pitch / 2}
        width={width - 6}
        height={row.pitch}
        rx="6"
      />
      {children}
    </g>
  );
}
