// The tower: a band for each line of a nested word.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Scene } from '../engine';
import { Button } from '../ui/controls';
import { least } from '../ui/format';
import { Panel } from '../ui/panel';
import type { Player } from '../ui/player';
import { params } from '../walk/params';
import { chooseLevel, chosenLevel } from '../walk/tower';
import type { Walk } from '../walk/walk';
import { Bands, describe } from './bands';
import { type Band, bandsOf, type Reading, read, within } from './odometer';
import type { View } from './rows';

/** A band is magnified until fewer than twice this many states fill it. */
const FEWEST = 8n;

const maxZoom = ({ moves }: Band) => (moves / FEWEST).toString(2).length - 1;

const stopsShort = ({ pieces, moves }: Band, level: number) =>
  level > 0 && pieces.reduce((sum, { states }) => sum + states, 0n) < moves;

/** The bands' playheads. Only what reads them is redrawn as they run. */
export const useReadings = (bands: Band[], { move, end }: Player) =>
  useMemo(() => computed(() => read(bands, least(move.value, end.value))), [bands, move, end]);

export function TowerPanel({ walk, tools }: { walk: Walk; tools?: ComponentChildren }) {
  const { scene, player } = walk;
  return scene?.tower ? (
    <Tower scene={scene} bands={bandsOf(scene.tower)} player={player} tools={tools} />
  ) : null;
}

interface Props {
  scene: Scene;
  bands: Band[];
  player: Player;
  tools?: ComponentChildren;
}

function Tower({ scene, bands, player, tools }: Props) {
  const readings = useReadings(bands, player);
  const chosen = chosenLevel(scene);
  const level = chosen ?? bands.length - 1;
  const band = bands[level];
  const zoom = Math.min(params.towerZoom.value, maxZoom(band));
  const view = useView(band, zoom, readings, level);
  const views = bands.map((other) => (other === band ? view : { from: 0n, span: other.moves }));
  const zoomBy = (zoomed: number, steps: number) => {
    if (zoomed !== level) chooseLevel(zoomed);
    params.towerZoom.set(
      Math.max(0, Math.min(maxZoom(bands[zoomed]), (zoomed === level ? zoom : 0) + steps)),
    );
  };
  const buttons = (
    <>
      {tools}
      {chosen !== undefined && (
        <Button quiet onClick={() => chooseLevel()}>
          Show all pieces
        </Button>
      )}
      <span class="row tower-zoom">
        {zoom > 0 && (
          <Button icon="fit" label="Show the whole band" quiet onClick={() => zoomBy(level, -zoom)} />
        )}
        <Button
          icon="minus"
          label={`Zoom out of ${band.name}`}
          quiet
          disabled={zoom === 0}
          onClick={() => zoomBy(level, -2)}
        />
        <Button
          icon="plus"
          label={`Zoom in on ${band.name}`}
          quiet
          disabled={zoom === maxZoom(band)}
          onClick={() => zoomBy(level, 2)}
        />
      </span>
    </>
  );
  const caption = (
    <>
      <Status band={band} level={level} readings={readings} />
      Each band is made of stretches of the one below
      {band.level && ', coloured and numbered by sheet'}; <span class="splice-key">▼</span> is a splice
      {scene.summary.failure && ', and red the fault'}.{' '}
      {bands.some(stopsShort) ? 'Grey could not be followed.' : 'Drag any band.'}
    </>
  );
  return (
    <Panel title="The tower" name="tower" class="tower-panel" tools={buttons} caption={caption}>
      <Bands {...{ scene, bands, views, player, readings, chosen }} onZoom={zoomBy} />
    </Panel>
  );
}

/** The part of a magnified band round its playhead. It stays put until the playhead leaves it. */
function useView(band: Band, zoom: number, readings: ReadonlySignal<Reading[]>, level: number): View {
  const [turns, turnPage] = useState(0);
  const view = useMemo(() => {
    const span = band.moves >> BigInt(zoom);
    const place = readings.peek()[level]?.place ?? 0n;
    return { from: within(place - span / 2n, 0n, band.moves - span), span };
  }, [band, zoom, turns]);
  useLayoutEffect(() => {
    const last = view.from + view.span - 1n;
    return readings.subscribe((all) => {
      const place = least(all[level]?.place ?? view.from, band.moves - 1n);
      if (place < view.from || place > last) turnPage(turns + 1);
    });
  }, [view, readings]);
  return view;
}

function Status(props: { band: Band; level: number; readings: ReadonlySignal<Reading[]> }) {
  const { band, level, readings } = props;
  return (
    <span class="tower-status">
      <span>
        <code>{band.name}</code> is at {describe(band, readings.value[level], 14)}
      </span>
    </span>
  );
}
