// Makes pieces alike: take up the colour of one, and give it to others.
import { useState } from 'preact/hooks';
import { Button } from '../ui/controls';
import { toast } from '../ui/notices';
import { params } from '../walk/params';
import { StatePicture } from '../walk/state-picture';
import type { Walk } from '../walk/walk';
import type { Editing } from './editing';
import { editSpace, spaceParams } from './space';
import { looksIn, positionOf, unusedLook } from './start';

export function usePainter(walk: Walk): Editing {
  const { scene, player } = walk;
  /** The cell whose look is on the brush. */
  const [source, setSource] = useState<number>();
  if (!scene) return { picture: null, help: '' };
  if (scene.surface)
    return { picture: <p class="empty">A twisty puzzle keeps its own colours.</p>, help: '' };

  const isBoard = !params.group.value;
  const linked = looksIn(params.start.value);
  const looks = linked?.length === scene.start.state.tiles.length ? linked : scene.start.state.tiles;
  const repaint = (next?: number[]) => {
    const { start: _, ...space } = spaceParams();
    editSpace(next ? { ...space, start: isBoard ? positionOf(next, scene.grid) : next.join() } : space);
  };
  const press = (cell: number) => {
    if (player.move.peek() > 0n) {
      player.seek(0);
      return toast('Back at the start, which is what is painted');
    }
    if (isBoard && looks[cell] === 0) return;
    if (source === undefined || source === cell) return setSource(source === cell ? undefined : cell);
    repaint(looks.with(cell, looks[cell] === looks[source] ? unusedLook(looks) : looks[source]));
  };
  const piece = isBoard ? 'tile' : 'bead';
  return {
    picture: <Painted walk={walk} marked={source === undefined ? [] : [looks[source]]} onTile={press} />,
    tools: (
      <>
        {source !== undefined && <Button onClick={() => setSource(undefined)}>Another colour</Button>}
        <Button quiet disabled={new Set(looks).size === looks.length} onClick={() => repaint()}>
          All different
        </Button>
      </>
    ),
    help:
      source === undefined
        ? `Choose a ${piece} to take up its colour.`
        : `Choose the ${piece}s that should look like ${looks[source]}. Choose one again to make it different.`,
  };
}

function Painted({
  walk: { scene, frame, player },
  ...props
}: {
  walk: Walk;
  marked: number[];
  onTile(cell: number): void;
}) {
  if (!scene) return null;
  return (
    <StatePicture
      scene={scene}
      tiles={(frame.value ?? scene.start).state.tiles}
      pace={player.pace}
      flat
      beads
      {...props}
    />
  );
}
