// Installs what a fresh clone lacks. It imports no package, since none may be there yet.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, output, root, run, tool } from './shell.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';

export function installPackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`The build needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  const stamp = join(root, 'node_modules', '.hamlift-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
  writeFileSync(stamp, lock);
}

export function installWasmTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  if (!libraries) fail('The build needs Rust. Install it from https://rustup.rs and run this again.');
  if (!existsSync(libraries)) run('rustup', ['target', 'add', WASM_TARGET]);
}

export function installLinters() {
  if (!output('cargo', ['fmt', '--version'])) run('rustup', ['component', 'add', 'rustfmt']);
  if (!output('cargo', ['clippy', '--version'])) run('rustup', ['component', 'add', 'clippy']);
}

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The program named by the variable `setting`, or on PATH, or installed as root on Debian. */
function findBrowser(setting, names, debianPackage) {
  const named = process.env[setting];
  if (named) {
    return existsSync(named) ? named : (onPath([named]) ?? fail(`${setting} is ${named}: no such program.`));
  }
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!onPath(names) && debian && process.getuid?.() === 0) {
    run('apt-get', ['update', '-q']);
    run('apt-get', ['install', '-qy', '--no-install-recommends', debianPackage, 'fonts-dejavu-core'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  }
  return onPath(names);
}

/** The browsers for the tests, as environment variables. No CHROMIUM means Playwright's own. */
export function installBrowsers() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const chromium = findBrowser('CHROMIUM', names, 'chromium');
  if (!chromium) tool('@playwright/test', 'playwright', ['install', 'chromium']);
  const firefox = findBrowser('FIREFOX', ['firefox', 'firefox-esr'], 'firefox-esr');
  if (!firefox) console.warn('\nNo Firefox found: its smoke test is skipped. Set FIREFOX to its path.\n');
  return { CHROMIUM: chromium ?? '', FIREFOX: firefox ?? '' };
}
