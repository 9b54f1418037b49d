// The npm tarball, installed in an empty project and used as docs/javascript.md says.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { packEngine } from '../scripts/package.mjs';

test.describe.configure({ mode: 'serial' });

const examples = [...readFileSync('docs/javascript.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
  (match) => match[1],
);
let project = '';
// Playwright turns colour on for what it starts, and Node would colour the numbers.
const env = { ...process.env, FORCE_COLOR: '0' };
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8', env });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'hamlift-user-'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const tarball = packEngine('www/engine/pkg', project);
  execFileSync('npm', ['install', '--offline', '--no-audit', tarball], {
    cwd: project,
    shell: process.platform === 'win32',
  });
});
test.afterAll(() => rmSync(project, { recursive: true }));

test('each example prints in Node what its comments say', () => {
  expect(examples.length).toBeGreaterThan(2);
  for (const example of examples) {
    writeFileSync(join(project, 'example.js'), example);
    const expected = [...example.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]);
    expect(node('example.js').trimEnd().split('\n')).toEqual(expected);
  }
});

test('the types hold in a strict project', () => {
  const wrong = "// @ts-expect-error\nfind({ seed: 'one' });";
  writeFileSync(join(project, 'typed.ts'), `${examples[0]}\nimport { find } from 'hamlift';\n${wrong}`);
  const { bin } = JSON.parse(readFileSync('node_modules/typescript/package.json', 'utf8'));
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'esnext'];
  expect(node(resolve('node_modules/typescript', bin.tsc), ...options, 'typed.ts')).toBe('');
});

test('a Vite page checks Theorem 2, served from source and built', async ({ page }) => {
  writeFileSync(join(project, 'main.js'), examples[0].replaceAll('console.log', 'document.body.append'));
  writeFileSync(join(project, 'index.html'), '<body><script type="module" src="./main.js"></script></body>');
  const config = { root: project, configFile: false, logLevel: 'error' };
  await build(config);
  for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator('body')).toContainText('Hamiltonian cycle through all 720 states');
    await page.goto('about:blank');
    await server.close();
  }
});

test('one seed gives one answer, natively and in wasm', () => {
  test.skip(!process.env.HAMLIFT, 'npm test builds the command; or set HAMLIFT to its path');
  for (const [kind, space] of [
    ['board', 'cylinder:2x5'],
    ['board', 'flat:2x4'],
    ['group', 'pancake:7'],
    ['board', 'flat:4x4'],
    ['group', 'cube:3'],
  ]) {
    const command = ['find', `--${kind}`, space, '--seed', '5', '--json'];
    const script = `import { find } from 'hamlift'; console.log(find({ ${kind}: '${space}', seed: 5 }).word)`;
    expect(node('--input-type=module', '-e', script).trim()).toBe(
      JSON.parse(execFileSync(process.env.HAMLIFT, command)).word,
    );
  }
});
