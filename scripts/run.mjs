// The npm scripts. Each sets up what it needs, so any of them works in a fresh clone.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packEngine } from './package.mjs';
import {
  installBrowsers,
  installLinters,
  installPackages,
  installPython,
  installPythonLinters,
} from './setup.mjs';
import { fail, root, run, tool } from './shell.mjs';
import { checkSize } from './size.mjs';
import { buildEngine, buildEngines } from './wasm.mjs';

const [task, ...rest] = process.argv.slice(2);
const vite = (...args) => tool('vite', 'vite', args);
const browserTests = (site) =>
  tool('@playwright/test', 'playwright', ['test', ...rest], { ...installBrowsers(), SITE: site });

/** Quick builds stay out of dist/, which only ever holds a release. */
const QUICK_SITE = 'target/site';
const ENGINE = join(root, 'target/engine');

function buildQuickly() {
  buildEngines({ release: false });
  vite('build', '--outDir', QUICK_SITE, '--logLevel', 'warn');
}

function buildRelease() {
  buildEngines({ release: true });
  vite('build', '--logLevel', 'warn');
  checkSize(join(root, 'dist'));
}

const tasks = {
  start() {
    buildQuickly();
    vite('preview', '--outDir', QUICK_SITE, ...rest);
  },
  dev() {
    buildEngines({ release: false });
    vite(...rest);
  },
  engine: () => buildEngines({ release: false }),
  build: buildRelease,
  package() {
    buildEngine({ release: true, out: ENGINE });
    console.log(packEngine(ENGINE, join(root, 'target')));
  },
  test() {
    const python = installPython();
    if (!python)
      console.warn('\nNo Python found: the second verifier is not tested. Set PYTHON to its path.\n');
    const crates = ['--workspace', '--exclude', 'bindgen', '--exclude', 'hamlift-wasm'];
    run('cargo', ['test', ...crates, ...(python ? [] : ['--', '--skip', 'both_verifiers'])], {
      PYTHON: python,
    });
    buildRelease();
    browserTests('dist');
  },
  'test-page'() {
    buildQuickly();
    browserTests(QUICK_SITE);
  },
  'bench-page'() {
    buildRelease();
    run(process.execPath, ['scripts/bench-page.mjs'], installBrowsers());
  },
  'bench-wasm'() {
    buildEngine({ release: true, out: ENGINE });
    run('cargo', ['build', '--release', '-p', 'hamlift-cli']);
    run(process.execPath, ['scripts/bench-wasm.mjs', ENGINE]);
  },
  lint() {
    installLinters();
    run('cargo', ['fmt', '--all', '--check']);
    run('cargo', ['clippy', '--workspace', '--all-targets', '--', '-D', 'warnings']);
    tool('@biomejs/biome', 'biome', ['ci', '--error-on-warnings']);
    const python = installPythonLinters();
    run(python, ['-m', 'ruff', 'format', '--check']);
    run(python, ['-m', 'ruff', 'check']);
    run(python, ['-m', 'mypy']);
    if (!existsSync(join(root, 'www/engine/first'))) buildEngines({ release: false });
    tool('typescript', 'tsc', []);
  },
};

if (!Object.hasOwn(tasks, task)) fail(`The tasks are ${Object.keys(tasks).join(', ')}.`);
installPackages();
tasks[task]();
