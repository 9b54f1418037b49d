// The smallest case of the parity argument, in full.
import { ask } from '../engine';
import { onCircle } from '../pictures/geometry';
import { Panel } from '../ui/panel';
import { loading, Mini } from './mini';

export function Classes() {
  return (
    <Panel
      title="The two classes of the 2 × 2 board"
      class="solve-classes"
      caption="Each move goes one step round a ring, and the tiles keep their clockwise order. Only a swap of two tiles crosses to the other ring. Press a position to load it."
    >
      <Ring start="1 2/3 0" name="Solvable" />
      <Ring start="2 1/3 0" name="Unsolvable" />
    </Panel>
  );
}

function Ring({ start, name }: { start: string; name: string }) {
  const positions = ask('round', [start]).value ?? [];
  return (
    <figure class="solve-ring">
      <figcaption>
        {name} <small>{positions.length} positions</small>
      </figcaption>
      {positions.map((position, i) => {
        const [x, y] = onCircle(i / positions.length, 42);
        return <Mini key={i} {...loading(position)} style={{ left: `${50 + x}%`, top: `${50 + y}%` }} />;
      })}
    </figure>
  );
}
