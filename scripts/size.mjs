// Holds the first screen to its budget.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fail } from './shell.mjs';

const BUDGET = 300_000;

/** What index.html names, and every worker, wasm file and font that those name in turn. */
export function firstScreen(site) {
  const assets = readdirSync(join(site, 'assets')).map((name) => ({ name, path: `assets/${name}` }));
  const files = new Set(['index.html', 'icon.svg']);
  for (const file of files) {
    if (!/\.(html|js|css)$/.test(file)) continue;
    const text = readFileSync(join(site, file), 'utf8');
    for (const { name, path } of assets) {
      // A script also names the chunks that it loads later, on demand.
      const eager = file === 'index.html' || !/\.(js|css)$/.test(name) || name.startsWith('worker-');
      if (eager && text.includes(name)) files.add(path);
    }
  }
  return [...files];
}

export function checkSize(site) {
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  let total = 0;
  for (const file of firstScreen(site)) {
    const bytes = gzipSync(readFileSync(join(site, file))).length;
    console.log(kB(bytes).padStart(10), file);
    total += bytes;
  }
  console.log(kB(total).padStart(10), `gzipped for the first screen, of ${kB(BUDGET)} allowed`);
  if (total > BUDGET) fail('The first screen is over its budget.');
}
