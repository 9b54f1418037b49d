// The paper's words, each one click away.

import { openPuzzle } from '../puzzle/space';
import { Button } from '../ui/controls';
import { FAILING, LEMMA_1, SS, TABLE_2, THEOREM_1, THEOREM_2 } from '../walk/examples';
import { params, word } from '../walk/params';

const { table } = params;

interface ExampleProps {
  text: string;
  label?: string;
  withTable?: boolean;
  children: string;
}

function Example({ text, label, withTable = false, children }: ExampleProps) {
  const load = () => openPuzzle({ word: text, ...(withTable && { table: '1' }) });
  const shown = word.value === text && (text !== SS || table.value === withTable);
  return (
    <Button label={label} pressed={shown} onClick={load}>
      {children}
    </Button>
  );
}

export function Examples() {
  return (
    <div class="row examples">
      <Example text={SS}>ss′</Example>
      <Example text={SS} withTable>
        Table 1
      </Example>
      <Example text={LEMMA_1}>Lemma 1</Example>
      <Example text={THEOREM_1}>Theorem 1</Example>
      <Example text={THEOREM_2}>Theorem 2</Example>
      <span class="row joined">
        <span>Table 2, row</span>
        {TABLE_2.map((text, i) => (
          <Example key={text} text={text} label={`Table 2, row ${i + 1}`}>
            {String(i + 1)}
          </Example>
        ))}
      </span>
      <Example text={FAILING} label="A failure: a word that fails">
        A failure
      </Example>
    </div>
  );
}
