// Running other programs from the build scripts.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program at the project's root, and ends the script if it fails. */
export function run(program, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const options = { cwd: root, stdio: 'inherit', shell, env: { ...process.env, ...env } };
  const { status, error } = spawnSync(program, args, options);
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** What a program prints, or undefined if it fails or is missing. */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a command of an installed npm package. */
export function tool(name, command, args, env) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run(process.execPath, [join(folder, bin[command] ?? bin), ...args], env);
}

/** Cargo's account of the crates, and of the folder it builds in. */
export const workspace = () => JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
