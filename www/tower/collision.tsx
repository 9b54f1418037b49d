// Two moves of a word that reach one state, side by side.
import { ask, type Scene } from '../engine';
import { Panel } from '../ui/panel';
import type { Player } from '../ui/player';
import { MoveLink } from '../walk/move-link';
import { StatePicture } from '../walk/state-picture';

interface Props {
  scene: Scene;
  player: Player;
}

export function CollisionPanel({ moves, ...props }: Props & { moves: bigint[] }) {
  return (
    <Panel
      title="The collision"
      name="collision"
      class="level-panel"
      caption="Each column is one move, with the state before it and the state after. The two end alike."
    >
      <div class="collision">
        {moves.map((move, i) => (
          <Arrival key={i} {...props} move={move} />
        ))}
      </div>
    </Panel>
  );
}

function Arrival({ scene, player, move }: Props & { move: bigint }) {
  const asked = move > 0n ? { first: move - 1n, count: 2 } : { first: 0n, count: 1 };
  const { value: frames } = ask('frames', [scene.spec, String(asked.first), asked.count]);
  const [after, before] = frames?.toReversed() ?? [];
  const picture = (tiles: number[]) => <StatePicture scene={scene} tiles={tiles} flat pace={0} />;
  return (
    <figure data-move={String(move)}>
      <figcaption>
        <span class="label">Move</span> <MoveLink player={player} move={move} />
      </figcaption>
      {before ? picture(before.state.tiles) : <p class="empty">{after && 'The start'}</p>}
      <p>
        {after?.letter && (
          <>
            <code>{after.letter}</code> ↓
          </>
        )}
      </p>
      {after && picture(after.state.tiles)}
    </figure>
  );
}
