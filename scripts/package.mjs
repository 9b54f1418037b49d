// Packs a built engine, with its types, as an npm tarball.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run, workspace } from './shell.mjs';

/** Node cannot fetch a file: URL, so there the engine starts on import, and `init` finds its work done. */
const NODE_ENTRY = `import { readFileSync } from 'node:fs';
import { initSync } from './hamlift.js';

initSync({ module: readFileSync(new URL('hamlift_bg.wasm', import.meta.url)) });

export * from './hamlift.js';
export { default } from './hamlift.js';
`;

/** Returns the path of the tarball, which is written to `destination`. */
export function packEngine(engine, destination) {
  const { packages } = workspace();
  const { name, version, description, license, keywords } = packages.find(
    (crate) => crate.name === 'hamlift',
  );
  const exports = {
    '.': { types: './hamlift.d.ts', node: './node.js', default: './hamlift.js' },
    './hamlift_bg.wasm': './hamlift_bg.wasm',
  };
  const manifest = {
    name,
    version,
    description,
    license,
    keywords,
    type: 'module',
    types: 'hamlift.d.ts',
    exports,
  };

  const folder = mkdtempSync(join(tmpdir(), 'hamlift-'));
  cpSync(engine, folder, { recursive: true });
  cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
  cpSync(join(root, 'docs/javascript.md'), join(folder, 'README.md'));
  writeFileSync(join(folder, 'node.js'), NODE_ENTRY);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  run('npm', ['pack', folder, '--pack-destination', destination, '--silent']);
  rmSync(folder, { recursive: true });
  return join(destination, `${name}-${version}.tgz`);
}
