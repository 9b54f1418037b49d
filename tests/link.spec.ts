import fc from 'fast-check';
import { decodeLink, encodeLink, MAX_VALUE } from '../www/link/codec';
import { pack, unpack } from '../www/link/pack';
import { C, expect, test } from './site';

// FUZZ_RUNS=5000000 makes these a fuzzer.
const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 3000) };
if (process.env.FUZZ_RUNS) test.setTimeout(0);

test('a link reads back as it was written', () => {
  const name = fc
    .stringMatching(/^[a-z][a-z0-9-]{0,12}$/)
    .filter((name) => !/^(omitted$|packed-)/.test(name));
  const value = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string(),
    fc.constant('R'.repeat(MAX_VALUE + 1)),
  );
  const roundTrip = (params) => {
    const { hash, omitted } = encodeLink(params);
    const read = decodeLink(new URL(`http://localhost/#${hash}`).hash, omitted);
    const sorted = (params) => JSON.stringify(Object.entries(params).sort());
    return read.faults.length === 0 && sorted(read.params) === sorted(params);
  };
  fc.assert(fc.property(fc.dictionary(name, value), roundTrip), runs);
});

test('any text decodes, to values that can be written again', () => {
  const pieces = [
    '%',
    '%E2%82',
    '%00',
    '%ff',
    '&',
    '=',
    '#',
    '+',
    ',',
    'word=',
    'omitted=',
    'constructor',
    '__proto__',
    '\ud800',
  ];
  const hash = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 })));
  const decodes = (parts) => {
    const { params, faults } = decodeLink(parts.join(''));
    const again = decodeLink(encodeLink(params).hash);
    return (
      [...Object.values(params), ...faults].every((v) => typeof v === 'string') && again.faults.length === 0
    );
  };
  fc.assert(fc.property(hash, decodes), runs);
});

test('the address reproduces the view, and leaves defaults out', async ({ app, page }) => {
  // The picture is to be recorded at rest, however slow the machine.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open();
  await app.button('Table 2, row 3').click();
  await app.settled();
  await app.radio('Sheets').check();
  await app.counter.fill('31');
  await page.locator('.cover-panel').getByRole('button', { name: 'Zoom in' }).click();
  await expect(page).toHaveURL(/#word=LLLLLVLVRRRV%20LLLVRVRRRRRV&cover=sheets&at=31&cover-zoom=2_0_0$/);
  const picture = () => page.locator('.cover-panel .live').evaluate((svg) => svg.outerHTML);
  await page.mouse.move(0, 0);
  await expect(app.state).not.toHaveText('(12345, 0, 0)');
  await expect(page.locator('.pointed-state')).toHaveCount(0);
  const [state, drawn] = [await app.state.textContent(), await picture()];
  await page.reload();
  await expect(app.state).toHaveText(state);
  await expect.poll(picture).toBe(drawn);
});

test('back and forward work, across views too', async ({ app, page }) => {
  await app.open();
  await app.button('Theorem 1').click();
  await expect(page).toHaveURL(/word=/);
  await page.getByRole('link', { name: 'Explore' }).click();
  await expect(page).toHaveURL(/view=explore/);
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-path');
  await page.goBack();
  await page.goBack();
  await expect(app.editor).toHaveValue(C);
  await page.goForward();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-path');
});

test('opens a word on another board', async ({ app }) => {
  await app.open('word=%28RDLU%29%5E3&board=flat%3A2x2');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

for (const [link, fault] of [
  ['word=RV%E2%82', /wrongly encoded/],
  ['view=gone', /no value for view/],
  ['at=-3', /no value for at/],
  ['cover-zoom=NaN', /no value for cover-zoom/],
  ['wrod=RV', /knows no “wrod”/],
  ['omitted=word', /too long for a link/],
  ['packed-word=C3L2CQ', /cut short or damaged/],
  ['section-2', /name=value/],
]) {
  test(`a broken link shows an error and a working page: ${link}`, async ({ app, page }) => {
    await app.open(link);
    await expect(page.getByRole('alert')).toContainText(fault);
    await app.editor.fill('R^6');
    await expect(app.verdict).toHaveAttribute('data-verdict', 'cycle');
  });
}

test('a link to no board keeps its word, and offers a way on', async ({ app }) => {
  await app.open({ word: 'R^6', board: 'sphere:2x3' });
  await expect(app.verdict).toContainText('is not a board');
  await app.button(/on the paper’s board/).click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'cycle');
});

test('copies the link, packs a long word, and offers a file when even that is too long', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open();
  await app.editor.fill('(RV)^3');
  await app.button('Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/#word=%28RV%29%5E3$/);

  const long = C.repeat(200);
  await app.editor.fill(long);
  await expect(page).toHaveURL(/#packed-word=[\w-]{50,200}$/);
  await app.button('Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.getByRole('textbox', { name: 'Move word' })).toHaveValue(long);
  await friend.close();

  // Random letters take 1.6 bits each, however they are packed.
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647);
  const noise = Array.from({ length: 2_000_000 }, () => 'LRV'[random() % 3]).join('');
  const chooser = page.waitForEvent('filechooser');
  await app.button('File').click();
  await app.button('Open a word file…').click();
  await (await chooser).setFiles({ name: 'word.txt', mimeType: 'text/plain', buffer: Buffer.from(noise) });
  await expect(page).toHaveURL(/omitted=word/);
  expect(String(await app.download('Copy link', 'Download the word')) === noise).toBe(true);
  await page.reload();
  await expect(page.getByText('of 2,000,000 characters')).toBeVisible();
});

test('a pack reads back, and one that inflates without end is refused', async () => {
  const text = 'σ = (1,2)\nw1 = σ^12345678901234567890 😀';
  expect(await unpack(await pack(text))).toBe(text);
  await expect(unpack(await pack('R'.repeat(2 ** 26 + 1)))).rejects.toThrow();
});

test('the history is written no faster than Safari allows, and the address catches up', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    for (const method of ['pushState', 'replaceState']) {
      const call = history[method];
      history[method] = (...args) => {
        calls.push(performance.now());
        call.apply(history, args);
      };
    }
  });
  await app.open({ view: 'explore' });
  await page.evaluate(async () => {
    for (let i = 0; i < 200; i++) {
      document.querySelectorAll('.steps button')[i === 199 ? 3 : i % 2].click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/step=lift/);
  const calls = await page.evaluate(() => window.calls);
  expect(calls.length).toBeGreaterThan(40);
  expect(calls.filter((time, i) => calls[i + 100] < time + 10_000)).toEqual([]);
});

test('a history call that the browser refuses is made again', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    history.pushState = () => {
      window.refused = true;
      throw new DOMException('too many calls', 'SecurityError');
    };
  });
  await app.editor.fill('R^6');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'cycle');
  await page.waitForFunction(() => window.refused && delete history.pushState);
  await expect(page).toHaveURL(/word=R%5E6/);
});

test('the link holds Table 1’s switch, and the phase of a level', async ({ app, page }) => {
  await app.open();
  await app.button('Table 1').click();
  await page.getByLabel('σ alone').uncheck();
  await expect(page).toHaveURL(/tiles-only=0/);
  await page.reload();
  await expect(page.getByLabel('σ alone')).not.toBeChecked();

  await app.open({ view: 'tour', stop: 'tower', level: 3 });
  await app.radio('Cycle').check();
  await expect(page).toHaveURL(/phase=cycle/);
  await page.reload();
  await expect(app.radio('Cycle')).toBeChecked();
});
