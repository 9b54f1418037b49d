// How the text of a group was read, so that a misreading does not pass unseen.
import type { GroupReading } from '../engine/pkg/hamlift';
import { Button } from '../ui/controls';
import { grouped, roughly } from '../ui/format';

const MAX_LISTED = 60;

interface Props {
  reading: GroupReading;
  onLeftToRight(): void;
}

export function Reading({ reading, onLeftToRight }: Props) {
  const { generators, order, leftToRight, source, sourceLeftToRight, notes } = reading;
  return (
    <div class="group-reading">
      {sourceLeftToRight && !leftToRight && (
        <div class="offer" role="status">
          <p>This looks like {source}, where products are read from left to right.</p>
          <Button primary onClick={onLeftToRight}>
            Multiply as {source} does
          </Button>
        </div>
      )}
      <p class="hint" title={grouped(order)}>
        Read as a group of order {roughly(order)}, with products from{' '}
        {leftToRight ? 'left to right' : 'right to left'}:
      </p>
      <section class="generators" tabindex={0} aria-label="As read">
        <dl>
          {generators.slice(0, MAX_LISTED).map(({ name, permutation }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{permutation}</dd>
            </div>
          ))}
        </dl>
        {generators.length > MAX_LISTED && (
          <p class="hint">and {grouped(generators.length - MAX_LISTED)} more</p>
        )}
      </section>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
    </div>
  );
}
