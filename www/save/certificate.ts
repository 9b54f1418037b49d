// An answer with its proof, as a file that `hamlift verify` checks.

import { ask } from '../engine';
import type { Answer, Options } from '../engine/pkg/hamlift';
import { sentence } from '../ui/format';
import { notify } from '../ui/notices';
import { download } from './files';

/** `evidence` is a Hamiltonian word, or what a search or a splice gave for `options`. */
export async function saveCertificate(evidence: string | Answer, options: Options) {
  try {
    const json = await ask('certificate', [evidence, options]).result();
    if (json === undefined) notify('Nothing has been proved here, so there is no certificate.');
    else download('certificate.json', json, 'application/json');
  } catch (error) {
    notify(`The certificate could not be saved. ${sentence((error as Error).message)}`);
  }
}
