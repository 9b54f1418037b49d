// Move numbers that take the playhead there.
import { encodeLink } from '../link/codec';
import { checkpoint, link } from '../link/store';
import { grouped, type Whole } from '../ui/format';
import type { Player } from '../ui/player';

/** Lets a number too long for a line break after its commas. */
const breakable = (text: string) =>
  /[\d,]{30}/.test(text) ? text.split(/(?<=\d,)/).flatMap((part, i) => [part, <wbr key={i} />]) : text;

export function MoveLink({ player, move }: { player: Player; move: Whole }) {
  const go = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    checkpoint();
    player.seek(move);
  };
  return (
    <a class="move-link" href={`#${encodeLink({ ...link.peek(), at: String(move) }).hash}`} onClick={go}>
      {breakable(grouped(move))}
    </a>
  );
}

/** A sentence in which each "move 49" is a link. */
export function WithMoves({ player, children }: { player: Player; children: string }) {
  const parts = children.split(/(\b[Mm]ove )(\d+(?:,\d{3})*)/);
  return (
    <>
      {parts.map((part, i) =>
        i % 3 === 2 ? <MoveLink key={i} player={player} move={part.replaceAll(',', '')} /> : breakable(part),
      )}
    </>
  );
}
