import type { Answer, Options } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { saveCertificate } from '../save/certificate';
import { download } from '../save/files';
import { Button } from '../ui/controls';

/** The files of a Hamiltonian word, or of what a search gave for `options`: the word, and the proof. */
export function SaveAnswer({ evidence, options }: { evidence: string | Answer; options: Options }) {
  const text = typeof evidence === 'string' ? evidence : wholeWord(evidence);
  return (
    <div class="row halves">
      {text && (
        <Button icon="save" onClick={() => download('word.txt', `${text}\n`)}>
          Save the word
        </Button>
      )}
      <Button icon="save" onClick={() => saveCertificate(evidence, options)}>
        Certificate
      </Button>
    </div>
  );
}
