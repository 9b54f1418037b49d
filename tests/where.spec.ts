// Where am I? finds any state on any word, and the shortest way is only an extra.
import { expect, test } from './site';

const explore = (app, link = {}) => app.open({ view: 'explore', ...link });
const large = (page) => page.locator('.puzzle-panel [data-tiles]');

async function enter(page, text) {
  await page.getByLabel(/^Or a (position|permutation)/).fill(text);
  await page.keyboard.press('Enter');
}

test('by the word, and by the shortest way', async ({ app, page }) => {
  await explore(app, { step: 'where' });
  const position = page.getByLabel('Or a position');
  await expect(page.locator('.filmstrip .puzzle').first()).toHaveAttribute('data-tiles', '3 0 1 5 2 4');
  await position.fill('1 0 2 / 3 4 5');
  await position.press('Enter');
  await expect(page.locator('[data-remaining]')).toHaveText('719');
  await expect(page.locator('[data-distance]')).toHaveText('1');
  await expect(app.state).toHaveText('(21453, 0, 1)');

  await position.fill('1 1 2 / 3 4 5');
  await position.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();

  await app.button('Scramble').click();
  await expect(position).not.toHaveValue('1 1 2 / 3 4 5');
  const remaining = Number(await page.locator('[data-remaining]').textContent());
  await expect(app.counter).toHaveValue(String((720 - remaining) % 720));
});

test('a position, its (σ, x, y) and moves that lead to it are one place', async ({ app, page }) => {
  await explore(app, { step: 'where' });
  for (const text of ['1 0 2 / 3 4 5', '(21453, 0, 1)', 'V V R']) {
    await enter(page, '0 1 2 / 3 4 5');
    await expect(page.locator('[data-remaining]')).toHaveText('0');
    await enter(page, text);
    await expect(page.locator('[data-remaining]')).toHaveText('719');
    await expect(app.counter).toHaveValue('1');
  }
});

test('the large puzzle shows the position entered, wherever the word goes', async ({ app, page }) => {
  await explore(app, { step: 'where', word: 'R^6', position: '3 0 1/5 2 4', at: 2 });
  await expect(page.locator('.located')).toContainText('never');
  await expect(large(page)).toHaveAttribute('data-tiles', '3 0 1 5 2 4');

  await explore(app, { step: 'where', board: 'flat:2x2', word: '(RDLU)^3', position: '0 2/1 3' });
  await expect(page.locator('.located')).toContainText('No moves lead');
  await expect(large(page)).toHaveAttribute('data-tiles', '0 2 1 3');

  await enter(page, '1 3/2 0');
  await expect(app.counter).toHaveValue('2');
  await app.button('Step forward').click();
  await expect(large(page)).toHaveAttribute('data-tiles', '1 3 0 2');
});

test('a space too large for the shortest way still has its answer', async ({ app, page }) => {
  await explore(app, { step: 'where', board: 'cylinder:2x6', word: 'RRV', position: 'RR' });
  await expect(app.counter).toHaveValue('2');
  await expect(page.getByRole('region', { name: 'The shortest solution' })).toContainText('not looked for');
  await page.getByRole('link', { name: 'Look for a short way in Solve' }).click();
  await expect(page.locator('#solvability')).toContainText('Solvable in 2 moves');
});

test('in a group, a permutation is read in cycles or in one line', async ({ app, page }) => {
  await explore(app, { step: 'where', group: 'adjacent:3', word: 'a b', position: '(1,2,3)' });
  await expect(page.locator('[data-remaining]')).toHaveText('4');
  await enter(page, '321');
  await expect(page.locator('[data-remaining]')).toHaveText('3');
  await expect(page.locator('[data-distance]')).toHaveText('3');
});

test('a cuber’s scramble goes to its move on a cycle found on the spot', async ({ app, page }) => {
  await explore(app, { step: 'where', group: 'cube:3', position: "R U2 F' L D B2 R'" });
  await expect(page.getByText('There is no word yet')).toBeVisible();
  await expect(page.getByText('The position entered.')).toBeVisible();
  const scrambled = await large(page).getAttribute('data-tiles');
  await app.button('Find a Hamiltonian word').click();
  await expect(app.counter).not.toHaveValue('0');
  const whole = (text) => BigInt(text.replaceAll(',', ''));
  const remaining = whole(await page.locator('[data-remaining]').textContent());
  expect(whole(await app.counter.inputValue()) + remaining).toBe(43252003274489856000n);
  await page.getByRole('link', { name: 'Check' }).click();
  await expect(large(page)).toHaveAttribute('data-tiles', scrambled);
});
