// The chosen level: the first as a quotient, and any other as the rings that it splices.

import { computed, type ReadonlySignal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ask, type Scene } from '../engine';
import { QuotientPicture } from '../pictures/quotient';
import { Button, Segmented } from '../ui/controls';
import { plural, roughly } from '../ui/format';
import { Panel } from '../ui/panel';
import { reducedMotion } from '../ui/tween';
import { params } from '../walk/params';
import { chooseLevel, chosenLevel } from '../walk/tower';
import type { Walk } from '../walk/walk';
import { CollisionPanel } from './collision';
import { addedPieces, inWords } from './names';
import { type Band, bandsOf, isWhollyUsed, type Reading } from './odometer';
import { useReadings } from './panel';
import { type Phase, Rings } from './rings';

/** How long the rings are shown apart before they are spliced, in ms. */
const PAUSE = 900;

/** Until a level is chosen it shows the first. With `top`, or if that is too large to draw, it shows the last. */
export function LevelPanel({ walk, top }: { walk: Walk; top?: boolean }) {
  const { scene } = walk;
  if (!scene?.tower) return null;
  const { at, firstSeen } = scene.summary.failure ?? {};
  if (at !== undefined && firstSeen !== undefined)
    return <CollisionPanel scene={scene} player={walk.player} moves={[BigInt(firstSeen), BigInt(at)]} />;
  return <Level walk={walk} top={top} scene={scene} bands={bandsOf(scene.tower)} />;
}

interface Props {
  scene: Scene;
  bands: Band[];
  level: number;
  readings: ReadonlySignal<Reading[]>;
}

function Level({ walk, top, scene, bands }: { walk: Walk; top?: boolean; scene: Scene; bands: Band[] }) {
  const readings = useReadings(bands, walk.player);
  const chosen = chosenLevel(scene);
  const first = ask('firstLevel', top ? null : [scene.spec]);
  const level = chosen ?? (first.pending || first.value ? 0 : bands.length - 1);
  const props = { scene, bands, level, readings };
  const tools = (
    <span class="row level-steps">
      <Button
        icon="down"
        label="The level below"
        quiet
        disabled={chosen === 0}
        onClick={() => chooseLevel(Math.max(0, level - 1))}
      />
      <Button
        icon="up"
        label="The level above"
        quiet
        disabled={level === bands.length - 1}
        onClick={() => chooseLevel(level + 1)}
      />
    </span>
  );
  const { name, level: proof, rings } = bands[level];
  const isWhole = isWhollyUsed(bands, level);
  return (
    <Panel
      title={proof ? `Level ${name}` : 'The levels'}
      name={proof && 'level'}
      class="level-panel"
      tools={proof && tools}
      caption={proof && isWhole && explain(props)}
    >
      {!proof ? (
        <p class="empty">Only a word that is proved line by line has levels to show.</p>
      ) : !isWhole ? (
        <p class="empty">The word uses only part of this line, and its proof says nothing of the rest.</p>
      ) : level === 0 ? (
        <First {...props} />
      ) : rings.length > 0 ? (
        <Step key={level} {...props} />
      ) : (
        <p class="empty">
          This line leaves out part of the lift of the line below, so it is no splice of whole rings.
        </p>
      )}
    </Panel>
  );
}

function explain({ scene, bands, level }: Props) {
  const [band, below] = [bands[level], bands[level - 1]];
  const added = addedPieces(scene, band.level, below?.level);
  const pieces = added.length > 0 && inWords(scene, added);
  if (!below) {
    const watched =
      [!scene.spec.options.group && 'the blank', pieces].filter(Boolean).join(' and ') || 'nothing';
    return `Watch ${watched} alone, and the states fold into this quotient. In its ${plural(band.moves, 'move')}, ${band.name} meets no vertex twice.`;
  }
  const lift = `${pieces ? `Watch ${pieces} too, and ` : ''}${below.name} lifts to ${plural(band.sheets, 'sheet')}`;
  const splices = band.pieces.filter(({ splice }) => splice !== undefined).length;
  const cycle = `one cycle of ${roughly(band.moves)}`;
  if (band.rings.length === 0) return `${lift}.`;
  return splices === 0
    ? `${lift}. Its laps pass through them all, in ${cycle}: there is nothing to splice.`
    : `${lift}, in ${plural(band.rings.length, 'ring')}. Cutting ${plural(splices, 'edge')}, in red, and adding as many makes ${cycle}.`;
}

function First({ scene, readings }: Props) {
  const { value: first, pending } = ask('firstLevel', [scene.spec]);
  const zoom = params.levelZoom;
  const frame = useMemo(
    () => computed(() => ({ vertex: first?.vertices[Number(readings.value[0]?.place)] })),
    [first, readings],
  );
  if (!first)
    return pending ? <div class="stage" /> : <p class="empty">This quotient is too large to draw.</p>;
  const { figure, walk } = first;
  return (
    <QuotientPicture
      {...{ figure, walk, zoom, frame }}
      board={scene.summary.board}
      layout="structure"
      labels
    />
  );
}

function Step({ bands, level, readings }: Props) {
  const band = bands[level];
  const zoom = params.levelZoom;
  const isSpliced = band.pieces.some(({ splice }) => splice !== undefined);
  const [told, tell] = useState<Phase>(reducedMotion() ? 'splice' : 'rings');
  useEffect(() => {
    const timer = setTimeout(() => tell('splice'), PAUSE);
    return () => clearTimeout(timer);
  }, []);
  const phase = isSpliced ? params.phase.value || told : 'rings';
  return (
    <>
      <Rings {...{ band, level, phase, zoom, readings }} />
      {isSpliced && (
        <Segmented<Phase>
          label="Step of the level"
          value={phase}
          onChange={params.phase.set}
          options={[
            ['rings', 'Rings'],
            ['splice', 'Splice'],
            ['cycle', 'Cycle'],
          ]}
        />
      )}
    </>
  );
}
