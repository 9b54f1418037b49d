// The classes of Hamiltonian cycles of the quotient on show, as a list to load them from.

import { ask } from '../engine';
import type { Options } from '../engine/pkg/hamlift';
import { Button } from '../ui/controls';
import { plural } from '../ui/format';
import { Unanswered } from '../ui/working';

const MAX_LISTED = 300;

export default function ClassList({ options, onChoose }: { options: Options; onChoose(word: string): void }) {
  const listing = ask('classes', [{ ...options, timeLimit: 2 }]);
  if (!listing.value) return <Unanswered question={listing} />;
  const { classes, words, complete } = listing.value;
  return (
    <>
      <p class="hint">
        {complete ? '' : 'So far, '}
        {plural(words, 'word')} in {plural(classes.length, 'class', 'classes')} under rotation, reversal and
        reflection
        {classes.length > MAX_LISTED ? `; the first ${MAX_LISTED}:` : '.'}
      </p>
      {classes.slice(0, MAX_LISTED).map(({ word, cycles }) => (
        <Button key={word} onClick={() => onChoose(word)}>
          <code class="class-word">{word}</code>
          <span class="hint">lifts to {plural(cycles, 'cycle')}</span>
        </Button>
      ))}
    </>
  );
}
