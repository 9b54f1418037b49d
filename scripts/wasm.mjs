// Builds the engine: an ES module, its types and its wasm.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { installWasmTarget, WASM_TARGET } from './setup.mjs';
import { root, run, workspace } from './shell.mjs';

/**
 * Writes hamlift.js, hamlift.d.ts and hamlift_bg.wasm to `out`. A release is slow to build, and fast.
 * Unless `full`, it exports only what the first screen needs, and is tuned for size and not speed.
 */
export function buildEngine({ release, out, full = true }) {
  installWasmTarget();
  const profile = release ? 'wasm' : 'wasm-dev';
  const settings = ['opt-level="z"', 'lto="fat"'].flatMap((setting) => [
    '--config',
    `profile.${profile}.${setting}`,
  ]);
  const small = ['--no-default-features', ...settings];
  run('cargo', [
    'build',
    '-p',
    'hamlift-wasm',
    '--target',
    WASM_TARGET,
    '--profile',
    profile,
    ...(full ? [] : small),
  ]);
  const built = join(workspace().target_directory, WASM_TARGET, profile, 'hamlift_wasm.wasm');
  run('cargo', ['run', '-p', 'bindgen', '--', built, out, ...(full ? [] : ['--names'])]);
  // On the whole engine it takes a minute, and the gzipped file comes out larger.
  if (!full) run(process.execPath, ['scripts/shrink.mjs', join(out, 'hamlift_bg.wasm')]);
}

/** The page's two engines: the whole one, and the part that its first screen loads. */
export function buildEngines({ release }) {
  const [whole, first] = ['pkg', 'first'].map((name) => join(root, 'www/engine', name));
  buildEngine({ release, out: whole });
  if (release) buildEngine({ release, out: first, full: false });
  else cpSync(whole, first, { recursive: true });
}
