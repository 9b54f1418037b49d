// Explore's tower, and the files that prove the page's answers.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { C, expect, test } from './site';

const FIND = { view: 'explore', step: 'cycle', mode: 'find' };

/** The exit status of the verifier that shares no code with the engine. */
function verify(certificate, info) {
  const file = info.outputPath('certificate.json');
  writeFileSync(file, certificate);
  return spawnSync('python3', ['scripts/verify.py', file]).status;
}

test('the tower is offered where the quotient is too large to draw', async ({ app, page }, info) => {
  await app.open(FIND);
  await expect(app.radio('One quotient')).toBeChecked();
  await app.open({ ...FIND, board: 'flat:4x4' });
  await expect(app.radio('A tower')).toBeChecked();
  await app.button('Find').click();
  await expect(app.verdict).toContainText('10,461,394,944,000');
  await expect(page.locator('[data-level]').first()).toBeVisible();
  const text = await app.editor.inputValue();
  expect(String(await app.download('Save the word'))).toBe(`${text}\n`);
  expect(verify(await app.download('Certificate'), info)).toBe(0);

  await expect(page).toHaveURL(/[#&](packed-)?word=/);
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.editor).toHaveValue(text);
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');

  await app.button('Lift at every level').click();
  await page.locator('.controls').getByRole('button', { name: 'w2' }).click();
  await expect(page.getByRole('heading', { name: 'Level w2' })).toBeVisible();
});

test('a long tower is packed in its link', async ({ app, page }) => {
  await app.open({ ...FIND, group: 'megaminx' });
  await app.button('Find').click();
  await expect(page).toHaveURL(/packed-word=/);
  const [text, link] = [await app.editor.inputValue(), page.url()];
  expect(link.length).toBeLessThan(encodeURIComponent(text).length / 2);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.editor).toHaveValue(text);
});

test('the levels are shown as they arrive', async ({ app, page }) => {
  // Lets three levels through, and holds the rest until `release`.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
    const released = new Promise((resolve) => (window.release = resolve));
    Object.defineProperty(Worker.prototype, 'onmessage', {
      set(listener) {
        let holding = false;
        set.call(this, async (event) => {
          if (holding) await released;
          holding ||= event.data.type === 'news' && event.data.value.index === 2;
          listener(event);
        });
      },
    });
  });
  await app.open({ ...FIND, board: 'flat:4x4' });
  await app.button('Find').click();
  await expect(page.locator('.rising [data-built]')).toHaveCount(3);
  const [, levels] = /3 of (\d+ levels)/.exec(await page.locator('.rising').textContent());
  await page.evaluate(() => window.release());
  await expect(page.locator('[data-status=found]')).toContainText(levels);
});

test('a cycle found, a proof of none, a splice and a checked word each have a certificate', async ({
  app,
}, info) => {
  const claimOf = async (...buttons) => {
    const certificate = await app.download(...buttons);
    expect(verify(certificate, info)).toBe(0);
    return JSON.parse(certificate).claim;
  };
  await app.open(FIND);
  expect(await claimOf('Find', 'Certificate')).toBe('hamiltonian-cycle');
  await app.open({ ...FIND, board: 'flat:3x3' });
  expect(await claimOf('Find', 'Certificate')).toBe('no-hamiltonian-cycle');
  await app.open({ view: 'explore', step: 'splice' });
  expect(await claimOf('Two cycles to join', 'Splice into a path', 'Certificate')).toBe('hamiltonian-path');
  await app.open({
    view: 'explore',
    step: 'splice',
    group: 'sigma-tau:4',
    directed: 1,
    word: 's',
    subgroup: '(1,2); (1,2,3,4)',
  });
  expect(await claimOf('Splice into a cycle', 'Certificate')).toBe('no-hamiltonian-cycle');
  await app.open({ view: 'tour', stop: 'boards', board: 'flat:2x3' });
  expect(await claimOf('Download the certificate')).toBe('no-hamiltonian-cycle');
  await app.open({ word: `(${C})^3` });
  expect(await claimOf('File', 'Download the certificate')).toBe('hamiltonian-cycle');

  await app.open({ word: `(${C})^2` });
  await app.button('File').click();
  await expect(app.button('Download the certificate')).toBeDisabled();
});
