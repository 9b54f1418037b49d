// A word that fails shows where, in its text, on the scrubber and in both pictures.
import { whileEngineWaits } from './lag';
import { C, expect, test } from './site';

const changed = (letter, to) => C.slice(0, letter - 1) + to + C.slice(letter);

for (const [letter, to, at] of [
  [1, 'L', 49],
  [3, 'R', 98],
  [47, 'R', 153],
]) {
  test(`Theorem 2 with letter ${letter} changed to ${to} fails at move ${at}`, async ({ app, page }) => {
    await app.open({ word: changed(letter, to) });
    await expect(app.verdict).toHaveClass(/bad/);
    await expect(page.locator('mark.failing')).toHaveAttribute('data-start', String((at - 1) % 48));
    await expect(page.locator('.playback .tick')).toHaveAttribute('data-at', String(at));

    // Both moves are links, to one state.
    const links = app.verdict.getByRole('link');
    await expect(links.first()).toHaveText(String(at));
    const firstSeen = Number(await links.last().textContent());
    await links.first().click();
    await expect(app.counter).toHaveValue(String(at));
    await expect(page.locator('mark.lit')).toHaveAttribute('data-start', String((at - 1) % 48));
    const state = await app.state.textContent();
    await links.last().click();
    await expect(app.counter).toHaveValue(String(firstSeen));
    await expect(page.locator('mark.lit')).toHaveAttribute('data-start', String((firstSeen - 1) % 48));
    await expect(app.state).toHaveText(state);

    await expect(page.locator('.cover-panel .loop')).toHaveAttribute('data-edges', String(at - firstSeen));
    await expect(page.locator('.quotient-panel .loop .edge').first()).toBeAttached();
    await expect(page.locator('.picture .failure')).toHaveCount(2);
  });
}

test('a loop on the quotient has the edges of its moves', async ({ app, page }) => {
  await app.open({ word: 'V R^6 V' });
  await expect(app.verdict).toContainText('Move 7 revisits');
  await expect(page.locator('.quotient-panel .loop')).toHaveAttribute('data-edges', '6');
  await expect(page.locator('.quotient-panel .still .used .edge')).toHaveCount(1);
});

test('an illegal move is marked, and its link goes to where it is tried', async ({ app, page }) => {
  await app.open({ board: 'flat:2x3', word: 'RR R D' });
  await expect(page.locator('mark.failing')).toHaveAttribute('data-start', '3');
  await expect(page.locator('.playback .tick')).toHaveAttribute('data-at', '3');
  await expect(page.locator('.picture .failure')).toHaveCount(2);
  await app.verdict.getByRole('link', { name: '3' }).click();
  await expect(page.locator('.puzzle')).toHaveAttribute('data-tiles', '1 2 0 3 4 5');
});

test('only a yes has the tick', async ({ app }) => {
  await app.open();
  for (const [power, good] of [
    [2, false],
    [3, true],
    [15, true],
    [16, false],
  ]) {
    await app.editor.fill(`(${C})^${power}`);
    await expect(app.verdict).toContainText(String(48 * power));
    await app.settled();
    await expect(app.verdict.locator('.icon-check')).toHaveCount(+good);
  }
});

test('a typing mistake is scrolled into view, even in a box that has the focus', async ({ app, page }) => {
  await app.open();
  await app.editor.fill(`${'RV\n'.repeat(30)}?${'\nRV'.repeat(30)}`);
  await expect(app.verdict).toContainText('Line 31');
  await expect(page.locator('mark.fault')).toBeInViewport({ ratio: 1 });
});

test('a letter that is no move is the only mark, and the scrubber ends before it', async ({ app, page }) => {
  await app.open({ word: changed(21, 'X') });
  await expect(page.locator('mark.fault')).toHaveAttribute('data-start', '20');
  await expect(page.locator('mark.failing')).toHaveCount(0);
  await expect(app.verdict).toContainText('20 moves');
  await expect(page.locator('.counter')).toContainText('of 20');
});

test('a word whose repeats close too soon is not Hamiltonian', async ({ app }) => {
  await app.open({ word: changed(25, 'R') });
  await expect(app.verdict).toContainText('Not Hamiltonian: move 96 is back at the start');
  await expect(app.verdict).toHaveClass(/bad/);
});

test('a verdict goes as soon as its word does', async ({ app, page }) => {
  await app.open();
  await whileEngineWaits(page, async () => {
    await app.editor.fill('R^7');
    await expect(app.verdict).not.toContainText('Hamiltonian');
    await expect(app.verdict).not.toHaveClass(/good/);
  });
});
