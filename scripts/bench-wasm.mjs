// Times `find` in the release wasm and in the command, seed by seed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, workspace } from './shell.mjs';

const CASES = [
  { kind: 'board', space: 'cylinder:2x5', method: 'quotient' },
  { kind: 'board', space: 'flat:4x4', method: 'tower' },
  { kind: 'board', space: 'torus:4x4', method: 'tower' },
  { kind: 'group', space: 'cube:3', method: 'tower' },
  { kind: 'board', space: 'flat:8x8', method: 'tower' },
  { kind: 'group', space: 'megaminx', method: 'tower' },
];
const [engine] = process.argv.slice(2);
const { initSync, find } = await import(pathToFileURL(join(engine, 'hamlift.js')));
initSync({ module: readFileSync(join(engine, 'hamlift_bg.wasm')) });
const command = join(workspace().target_directory, 'release/hamlift');

function compare({ kind, space, method }) {
  const flags = [`--${kind}`, space, '--method', method, '--json'];
  const builds = {
    native: (seed) => JSON.parse(execFileSync(command, ['find', ...flags, '--seed', seed])),
    wasm: (seed) => find({ [kind]: space, method, seed }),
  };
  const seconds = { native: [], wasm: [] };
  for (let seed = 0; seed < 11; seed++) {
    const [native, wasm] = Object.entries(builds).map(([name, build]) => {
      const began = performance.now();
      const { word } = build(seed);
      seconds[name].push((performance.now() - began) / 1000);
      return word;
    });
    if (!native || native !== wasm) fail(`On ${space}, seed ${seed} does not give both builds one cycle.`);
  }
  const [native, wasm] = Object.values(seconds).map((times) => times.toSorted((a, b) => a - b));
  const figures = [native[5], wasm[5], wasm[10]].map((time) => time.toFixed(3));
  console.log(`| ${[space, method, ...figures, (wasm[5] / native[5]).toFixed(2)].join(' | ')} |`);
}

console.log(
  '| Space | Method | Native s | Wasm s | Worst wasm s | Wasm / native |\n|---|---|---|---|---|---|',
);
CASES.forEach(compare);
