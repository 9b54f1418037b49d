// The classes of Hamiltonian cycles of the quotient on show, as a list to load them from.
import { engine } from '../engine';
import { useCall } from '../engine/hooks';
import type { Options } from '../engine/pkg/hamlift';
import { Button, Working } from '../ui/controls';
import { plural, sentence } from '../ui/format';

const MAX_LISTED = 300;

export function ClassList({ options, onChoose }: { options: Options; onChoose(word: string): void }) {
  const { value, error, progress } = useCall(engine, 'classes', [{ ...options, timeLimit: 2 }]);
  if (error) return <p class="error">{sentence(error.message)}</p>;
  if (!value) return <Working progress={progress} />;
  const { classes, words, complete } = value;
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
