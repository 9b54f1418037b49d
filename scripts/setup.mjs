// Installs what a fresh clone lacks. It imports no package, since none may be there yet.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, output, root, run, tool } from './shell.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const FONTS = 'fonts-dejavu-core';
const PYTHON_TOOLS = ['ruff==0.17.8', 'mypy==2.5.0', 'maturin==1.17.1', 'networkx==3.4.2', 'sympy==1.14.0'];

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
function findProgram(setting, names, debianPackages) {
  const named = process.env[setting];
  if (named) {
    return existsSync(named) ? named : (onPath([named]) ?? fail(`${setting} is ${named}: no such program.`));
  }
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!onPath(names) && debian && process.getuid?.() === 0) {
    run('apt-get', ['update', '-q']);
    run('apt-get', ['install', '-qy', '--no-install-recommends', ...debianPackages], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  }
  return onPath(names);
}

/** The browsers for the tests, as environment variables. No CHROMIUM means Playwright's own. */
export function installBrowsers() {
  // The headless shell is the same engine without the rest of a browser, and takes half the time.
  const names = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  ];
  const chromium = findProgram('CHROMIUM', names, ['chromium-headless-shell', FONTS]);
  if (!chromium) tool('@playwright/test', 'playwright', ['install', '--only-shell', 'chromium']);
  const firefox = findProgram('FIREFOX', ['firefox', 'firefox-esr'], ['firefox-esr', FONTS]);
  if (!firefox) console.warn('\nNo Firefox found: its smoke test is skipped. Set FIREFOX to its path.\n');
  return { CHROMIUM: chromium ?? '', FIREFOX: firefox ?? '' };
}

/** The Python that runs the second verifier, if there is one. */
export const installPython = () =>
  findProgram('PYTHON', ['python3', 'python3.exe'], ['python3', 'python3-venv']);

/** A Python of the project's own, with the linters and what the package's tests need, unless there is no Python at all. */
export function installPythonTools() {
  const folder = join(root, 'target', 'python-tools');
  const python = join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  if (!existsSync(python)) {
    const base = installPython();
    if (!base) return undefined;
    run(base, ['-m', 'venv', folder]);
  }
  run(python, [
    '-m',
    'pip',
    'install',
    '--quiet',
    '--disable-pip-version-check',
    '--no-compile',
    ...PYTHON_TOOLS,
  ]);
  return python;
}
