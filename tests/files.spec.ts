import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { C, expect, test } from './site';

async function openFile(app, page, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await app.button('File').click();
  await app.button('Open a word file…').click();
  await (await chooser).setFiles({ name: 'word.txt', mimeType: 'text/plain', buffer });
}

test('downloads and copies the word, compact or expanded', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open({ word: `c = ${C}\nc c c^13` });
  expect(String(await app.download('File', 'Download expanded'))).toBe(`${C.repeat(15)}\n`);
  await app.button('File').click();
  await app.button('Copy compact').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`(${C})^15`);
});

test('opens a word file as Windows saves it', async ({ app, page }) => {
  await app.open({ word: '' });
  await openFile(app, page, Buffer.from(`\ufeff# Theorem 2\r\nc = ${C}\r\nc^15\r\n`, 'utf16le'));
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
  // The lit letter is found in the text as the editor holds it.
  await app.button('Step forward').click();
  const start = Number(await page.locator('.editor mark.lit').getAttribute('data-start'));
  expect((await app.editor.inputValue()).slice(start, start + 48)).toBe(C);
});

test('takes a long file without laying it all out, and refuses one past the limit', async ({ app, page }) => {
  await app.open();
  await openFile(app, page, Buffer.from(C.repeat(50_000)));
  await expect(app.verdict).toContainText('2,400,000');
  await expect(page.locator('.editor-note')).toContainText('too many to edit here');

  await page.locator('.word-bar').evaluate((bar) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 26 + 9).fill(82)], 'huge.txt'));
    bar.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
  await expect(page.getByRole('alert')).toContainText('limit of 64 MiB');
  await expect(app.verdict).toContainText('2,400,000');
});

for (const name of ['cylinder', 'quotient', 'cover']) {
  test(`saves the ${name} as SVG and PNG, dark on light in either theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await app.open();
    const svg = String(await app.download(`Save the ${name} picture`, 'Save as SVG'));
    expect(svg).not.toMatch(/var\(|class=/);

    const png = await app.download(`Save the ${name} picture`, 'Save as PNG');
    const { width, light, inked } = await page.evaluate(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const reds = context.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 === 0);
      const share = (is) => reds.filter(is).length / reds.length;
      return { width: image.width, light: share((red) => red > 200), inked: share((red) => red < 100) };
    }, png.toString('base64'));
    expect(width).toBe(2400);
    expect(light).toBeGreaterThan(0.4);
    expect(inked).toBeGreaterThan(0.005);
  });
}

test('exports Table 1 as CSV and LaTeX', async ({ app }) => {
  await app.open({ view: 'explore', step: 'lift', 'tiles-only': 1, word: 'VLVRVLVRVRVL VLVRVLVRVRVR' });
  const csv = String(await app.download('Save the orbit table', 'Save as CSV')).split('\r\n');
  expect([csv[1], csv[3], csv[24]]).toEqual(['1,V,45312,12453', '3,V,31254,12435', '24,R,53412,12345']);
  const latex = String(await app.download('Save the orbit table', 'Save as LaTeX'));
  expect(latex).toContain('i & w$_i$ & g$_i$ & $\\rho_i$ \\\\');
  expect(latex).toContain('2 & L & 54231 & 13524 \\\\');
});

test('a saved table has every row, however few are on the screen', async ({ app, page }) => {
  await app.open({ word: `${C.repeat(7)}R`, table: 1 });
  await expect(page.locator('.orbit-panel tbody tr')).toHaveCount(240);
  const rows = String(await app.download('Save the orbit table', 'Save as CSV'))
    .trim()
    .split('\r\n');
  expect(rows.slice(1).map((row) => Number.parseInt(row, 10))).toEqual(
    Array.from({ length: 337 }, (_, i) => i + 1),
  );
});

test('a table with generators σ and τ compiles, and fits the pages of an article', async ({ app }, info) => {
  await app.open({ group: 'σ=(1,2,3,4,5,6,7); τ=(1,2)', word: '(σ τ)^60 σ', table: 1 });
  const latex = String(await app.download('Save the orbit table', 'Save as LaTeX'));
  expect(latex).toMatch(/121 & \$\\sigma\$/);
  expect(latex).toMatch(/^\p{ASCII}*$/u);
  const file = info.outputPath('table.tex');
  writeFileSync(file, `\\documentclass{article}\\begin{document}\n${latex}\\end{document}\n`);
  const run = spawnSync('pdflatex', ['-halt-on-error', file], { cwd: info.outputDir, encoding: 'utf8' });
  test.skip(!!run.error, 'pdflatex is not installed');
  expect(run.status).toBe(0);
  expect(run.stdout).not.toContain('Overfull');
});

test('markup in a link stays text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)><script>alert(1)</script>';
  for (const name of ['word', 'board', 'group', 'subgroup', 'position', 'step']) {
    await app.open({ view: 'explore', step: 'where', [name]: markup });
    await expect(page.locator('main .error, main .bad, .notice').first()).toBeVisible();
    await expect(page.locator('#app script, #app img[src=x]')).toHaveCount(0);
  }
  await app.open({ word: `RV # ${markup}` });
  expect(String(await app.download('Save the quotient picture', 'Save as SVG'))).not.toContain('alert');
});

test('a picture opened as a word is refused, and the word stays', async ({ app, page }) => {
  await app.open();
  await app.drop('.word-bar', 'cover.png', [0x89, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]);
  await expect(page.getByRole('alert')).toContainText('binary');
  await expect(app.editor).toHaveValue(C);
});

test('a saved picture has no mark of the pointer', async ({ app, page }) => {
  await app.open();
  const save = async () => String(await app.download('Save the quotient picture', 'Save as SVG'));
  const plain = await save();
  await app.button('Save the quotient picture').click();
  await page.locator('[data-vertex="5"]').dispatchEvent('pointerenter');
  await expect(page.locator('.pointed')).toBeAttached();
  const saving = page.waitForEvent('download');
  await app.button('Save as SVG').dispatchEvent('click');
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(plain);
});
