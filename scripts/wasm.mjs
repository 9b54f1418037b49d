// Builds the engine: an ES module, its types and its wasm.
import { join } from 'node:path';
import { installWasmTarget, WASM_TARGET } from './setup.mjs';
import { output, root, run, tool } from './shell.mjs';

/** What rustc's wasm target uses; the bindings no longer list them for wasm-opt. */
const FEATURES = [
  'bulk-memory',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
];

/** Writes hamlift.js, hamlift.d.ts and hamlift_bg.wasm to `out`. A release is slow to build, and small. */
export function buildEngine({ release, out = join(root, 'www/engine/pkg') }) {
  installWasmTarget();
  const profile = release ? 'wasm' : 'wasm-dev';
  run('cargo', ['build', '-p', 'hamlift-wasm', '--target', WASM_TARGET, '--profile', profile]);
  const { target_directory } = JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
  const built = join(target_directory, WASM_TARGET, profile, 'hamlift_wasm.wasm');
  run('cargo', ['run', '-p', 'bindgen', '--profile', 'tool', '--', built, out]);
  if (!release) return;
  const wasm = join(out, 'hamlift_bg.wasm');
  tool('binaryen', 'wasm-opt', [wasm, '-o', wasm, '-O2', ...FEATURES.map((name) => `--enable-${name}`)]);
}
