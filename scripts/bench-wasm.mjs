// Times `find` on cylinder:2x5 in the release wasm and in the command, seed by seed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, workspace } from './shell.mjs';

const BOARD = 'cylinder:2x5';
const [engine] = process.argv.slice(2);
const { initSync, find } = await import(pathToFileURL(join(engine, 'hamlift.js')));
initSync({ module: readFileSync(join(engine, 'hamlift_bg.wasm')) });
const command = join(workspace().target_directory, 'release/hamlift');

const builds = {
  native: (seed) => JSON.parse(execFileSync(command, ['find', '--board', BOARD, '--seed', seed, '--json'])),
  wasm: (seed) => find({ board: BOARD, seed }),
};
const seconds = { native: [], wasm: [] };
for (let seed = 0; seed < 11; seed++) {
  const [native, wasm] = Object.entries(builds).map(([name, build]) => {
    const began = performance.now();
    const { word } = build(seed);
    seconds[name].push((performance.now() - began) / 1000);
    return word;
  });
  if (!native || native !== wasm) fail(`With seed ${seed} the two builds do not find the same cycle.`);
}

const [native, wasm] = Object.entries(seconds).map(([name, times]) => {
  const sorted = times.toSorted((a, b) => a - b);
  console.log(`${name}: median ${sorted[5].toFixed(3)} s, worst ${sorted[10].toFixed(3)} s`);
  return sorted[5];
});
console.log(`wasm / native: ${(wasm / native).toFixed(2)}`);
