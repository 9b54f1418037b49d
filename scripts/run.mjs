// The npm scripts. Each sets up what it needs, so any of them works in a fresh clone.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packEngine } from './package.mjs';
import { installPackage, testPackage } from './python.mjs';
import {
  installBrowsers,
  installLinters,
  installPackages,
  installPython,
  installPythonTools,
} from './setup.mjs';
import { fail, root, run, tool, workspace } from './shell.mjs';
import { checkSize } from './size.mjs';
import { together } from './together.mjs';
import { buildEngine, buildEngines } from './wasm.mjs';

const [task, ...rest] = process.argv.slice(2);
const vite = (...args) => tool('vite', 'vite', args);

function browserTests(site) {
  const command = join(
    workspace().target_directory,
    'debug',
    `hamlift${process.platform === 'win32' ? '.exe' : ''}`,
  );
  // Only `test` builds the command, and an older one would prove nothing.
  const env = { ...installBrowsers(), SITE: site, HAMLIFT: task === 'test-page' ? '' : command };
  tool('@playwright/test', 'playwright', ['test', ...rest], env);
}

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

/** The quickest first, so that most faults show within seconds. */
function quickLinters() {
  run('cargo', ['fmt', '--all', '--check']);
  tool('@biomejs/biome', 'biome', ['ci', '--error-on-warnings']);
  const python = installPythonTools() ?? fail('The linters need Python 3.10 or later.');
  run(python, ['-m', 'ruff', 'format', '--check']);
  run(python, ['-m', 'ruff', 'check']);
  run(python, ['-m', 'mypy']);
}

function testRust() {
  const python = installPython();
  if (!python)
    console.warn('\nNo Python found: the second verifier is not tested. Set PYTHON to its path.\n');
  const crates = ['--workspace', '--exclude', 'bindgen', '--exclude', 'hamlift-wasm'];
  run('cargo', ['test', ...crates, ...(python ? [] : ['--', '--skip', 'both_verifiers'])], {
    PYTHON: python,
  });
}

/** What `lint` and `test` run side by side. */
const parts = {
  linters: quickLinters,
  clippy: () => run('cargo', ['clippy', '--workspace', '--all-targets', '--', '-D', 'warnings']),
  rust: testRust,
  browsers: installBrowsers,
  'test-site': () => browserTests('dist'),
};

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
  async test() {
    installPython();
    await together(['rust', 'build', 'browsers']);
    await together(['test-python', 'test-site'], rest);
  },
  'test-page'() {
    buildQuickly();
    browserTests(QUICK_SITE);
  },
  'test-python'() {
    const python = installPythonTools();
    if (python) testPackage(python);
    else console.warn('\nNo Python found: its package is not tested. Set PYTHON to its path.\n');
  },
  'bench-python'() {
    const python = installPythonTools() ?? fail('This needs Python 3.10 or later.');
    installPackage(python, 'python');
    run(python, ['crates/hamlift-python/benches/calls.py']);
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
  async lint() {
    installLinters();
    await together(['linters', 'clippy']);
  },
  tsc() {
    // It reads the types of the built engine.
    if (!existsSync(join(root, 'www/engine/first'))) buildEngines({ release: false });
    tool('typescript', 'tsc', []);
  },
};

const known = { ...tasks, ...parts };
if (!Object.hasOwn(known, task)) fail(`The tasks are ${Object.keys(tasks).join(', ')}.`);
installPackages();
await known[task]();
