// Copies the puzzle in the reader's hand: a board by exchanging its tiles, and a cube by painting its net.
import { useState } from 'preact/hooks';
import type { Scene } from '../engine';
import type { Located, Surface } from '../engine/pkg/hamlift';
import { Net } from '../pictures/net';
import { facesShown, fillOf, gripOf, schemeOf } from '../pictures/stickers';
import { looksIn, positionOf } from '../puzzle/start';
import { Button, Segmented } from '../ui/controls';
import { range } from '../ui/format';
import { Panel } from '../ui/panel';
import { useLast } from '../ui/steady';
import { params } from '../walk/params';
import { StatePicture } from '../walk/state-picture';

/** The order of the faces in a text of facelets. */
const FACES = [...'URFDLB'];

const isCube = (surface?: Surface) => !!surface?.puzzle.startsWith('cube');

/** What the reader can do to copy this puzzle, if anything. */
export const copying = ({ spec, surface }: Scene) =>
  spec.options.group ? isCube(surface) && 'Paint the stickers' : 'Set the tiles';

interface Props {
  scene: Scene;
  /** The position that the link names, as far as the engine has read it. */
  place?: Located;
}

export function InHand({ scene, place }: Props) {
  const tiles = useLast(place?.tiles, !place) ?? scene.start.state.tiles;
  const tools = (
    <>
      <Button
        quiet
        onClick={() =>
          params.position.set(
            scene.surface
              ? faceletsOf(scene.surface, scene.start.state.tiles)
              : positionOf(scene.start.state.tiles, scene.grid),
          )
        }
      >
        Solved
      </Button>
      <Button onClick={() => params.copying.set(false)}>Done</Button>
    </>
  );
  return (
    <Panel
      title={copying(scene)}
      class="in-hand"
      tools={tools}
      caption={
        scene.surface
          ? `${gripOf(scene.surface)} Choose a colour, and then its stickers.`
          : 'Choose two cells to exchange what they hold.'
      }
    >
      {scene.surface ? (
        <Stickers surface={scene.surface} tiles={tiles} />
      ) : (
        <Tiles scene={scene} tiles={tiles} />
      )}
    </Panel>
  );
}

function Tiles({ scene, tiles: read }: { scene: Scene; tiles: number[] }) {
  const [lifted, setLifted] = useState<number>();
  // The link is ahead of the engine.
  const linked = looksIn(params.position.value);
  const sorted = (tiles: number[]) => String(tiles.toSorted());
  const tiles = linked && sorted(linked) === sorted(read) ? linked : read;
  const exchange = (a: number, b: number) =>
    params.position.set(positionOf(tiles.with(a, tiles[b]).with(b, tiles[a]), scene.grid));
  const press = (cell: number) => {
    if (lifted !== undefined && lifted !== cell) exchange(lifted, cell);
    setLifted(lifted === undefined ? cell : undefined);
  };
  return (
    <StatePicture
      {...{ scene, tiles }}
      flat
      marked={lifted === undefined ? [] : [tiles[lifted]]}
      onTile={press}
      onSwap={exchange}
    />
  );
}

/** The patches, by number, in the order of a text of facelets. */
const inTextOrder = ({ patches }: Surface) =>
  range(patches.length).sort(
    (a, b) =>
      FACES.indexOf(patches[a].face) - FACES.indexOf(patches[b].face) || patches[a].place - patches[b].place,
  );

function faceletsOf(surface: Surface, tiles: number[]) {
  const faces = facesShown(surface, tiles);
  return inTextOrder(surface)
    .map((patch) => faces[patch])
    .join('');
}

function Stickers({ surface, tiles }: { surface: Surface; tiles: number[] }) {
  const [brush, setBrush] = useState('U');
  // A cube that is half painted is no state, and lives in the link alone.
  const linked = params.position.value.trim();
  const isFacelets = linked.length === surface.patches.length && /^[URFDLB]+$/.test(linked);
  const text = [...(isFacelets ? linked : faceletsOf(surface, tiles))];
  const order = inTextOrder(surface);
  const scheme = schemeOf(surface);
  const swatch = (face: string) => (
    <span
      key={face}
      class="swatch"
      role="img"
      aria-label={scheme[face]}
      style={{ background: fillOf(scheme[face]) }}
    >
      {text.filter((other) => other === face).length}
    </span>
  );
  return (
    <>
      <Net
        surface={surface}
        faces={order.map((_, patch) => text[order.indexOf(patch)])}
        onPatch={(patch) => params.position.set(text.with(order.indexOf(patch), brush).join(''))}
      />
      <Segmented
        label="Colour"
        value={brush}
        onChange={setBrush}
        options={FACES.map((face) => [face, swatch(face)])}
      />
    </>
  );
}
