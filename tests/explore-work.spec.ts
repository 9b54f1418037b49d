// Explore keeps the reader's work, and says nothing that has stopped being true.
import { whileEngineWaits } from './lag';
import { C, expect, test } from './site';

const SS = 'VLVRVLVRVRVL VLVRVLVRVRVR';
const FIND = { step: 'cycle', mode: 'find' };
const explore = (app, link = {}) => app.open({ view: 'explore', ...link });
const step = (page, name) => page.locator('.steps').getByRole('button', { name: RegExp(`^${name}`) });
const status = (page) => page.locator('[data-status]');

test('choosing Draw keeps a drawing, and a cycle', async ({ app, page }) => {
  await explore(app, { step: 'cycle', mode: 'draw', subgroup: 'K0', word: 'LLV' });
  await app.radio('Browse').check();
  await app.radio('Draw').check();
  await expect(page.locator('.advice')).toContainText('This path');
  await expect(app.editor).toHaveValue('LLV');

  await explore(app, { step: 'cycle' });
  await app.radio('Draw').check();
  await expect(page.locator('.advice')).toContainText('is a Hamiltonian cycle of the quotient');
  await expect(app.editor).toHaveValue(C);
});

test('a Find runs on in another step, and in another view', async ({ app, page }) => {
  await explore(app, { ...FIND, board: 'cylinder:2x4', subgroup: 'trivial' });
  await whileEngineWaits(page, async () => {
    await app.button('Find').click();
    await step(page, 'Lift').click();
    await expect(step(page, 'Cycle')).toContainText('searching');
    await page.getByRole('link', { name: 'Solve' }).click();
    await expect(page.locator('.busy-dot')).toBeVisible();
  });
  await expect(page.locator('.busy-dot')).toHaveCount(0);
  await expect(page).not.toHaveURL(/word=/);
  await page.getByRole('link', { name: 'Explore' }).click();
  await expect(app.verdict).toContainText('Hamiltonian cycle through all 20,160 states');
  await step(page, 'Cycle').click();
  await expect(status(page)).toContainText('Found and checked');
});

test('a Find does not write over a word typed meanwhile, nor into another board', async ({ app, page }) => {
  await explore(app, FIND);
  await whileEngineWaits(page, async () => {
    await app.button('Find').click();
    await app.editor.fill('R^6');
  });
  await expect(app.button('Show the word last found')).toBeVisible();
  await expect(app.editor).toHaveValue('R^6');
  await app.button('Show the word last found').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');

  const found = await app.editor.inputValue();
  await whileEngineWaits(page, async () => {
    await app.button('Find another').click();
    await step(page, 'Board').click();
    await app.radio('Flat').check();
    await expect(page.locator('.toast')).toContainText('cancelled');
  });
  await expect(step(page, 'Board')).toContainText('360 states');
  await expect(app.editor).toHaveValue(found);
});

test('an answer goes when it stops applying', async ({ app, page }) => {
  await explore(app, FIND);
  await app.button('Find').click();
  await expect(status(page)).toContainText('Found and checked');
  await app.editor.fill('R^6');
  await expect(status(page)).toHaveCount(0);

  await explore(app, { ...FIND, board: 'flat:3x3' });
  await app.button('Find').click();
  await expect(status(page)).toContainText('There is none');
  await app.radio('A path').check();
  await expect(status(page)).toHaveCount(0);
  await app.radio('A Hamiltonian cycle').check();
  await expect(status(page)).toContainText('There is none');
  await explore(app, { ...FIND, board: 'flat:2x2' });
  await expect(status(page)).toHaveCount(0);
});

test('after a splice, step 3 shows the cycle that was lifted', async ({ app, page }) => {
  await explore(app, { step: 'splice', word: SS });
  await app.button('Splice into a cycle').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
  await step(page, 'Cycle').click();
  await expect(page.locator('.gallery [aria-pressed=true]')).toContainText('2 cycles');
  await app.radio('Draw').check();
  await expect(page.locator('.advice')).toHaveAttribute('data-prospect', 'complete');
  await expect(page.locator('.panels')).not.toContainText('not a Hamiltonian');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

test('switching the order of products keeps the word', async ({ app, page }) => {
  await explore(app, { group: 'a=(1,2); b=(2,3,4)', word: 'a b' });
  await expect(app.verdict).toContainText('Product2341');
  await page.getByLabel('Left to right').check();
  await expect(app.verdict).toContainText('Product3142');
  await expect(app.editor).toHaveValue('a b');
});

test('one wrong last move in Draw advises Undo', async ({ app, page }) => {
  const almost = 'VRVLVRVLVLVRVRVLVRVLVLV';
  await explore(app, { step: 'cycle', mode: 'draw', subgroup: 'K0', word: almost });
  await expect(page.locator('.advice')).toHaveAttribute('data-prospect', 'open');
  await app.button('Move V').click();
  await expect(page.locator('.advice')).toContainText('Undo to try another way');
  await app.button('Undo').click();
  await expect(app.editor).toHaveValue(almost);
});

test('a graph that is not cubic says why it has no LCF code', async ({ app, page }) => {
  await explore(app, { step: 'lift', board: 'flat:2x2', word: '(RDLU)^3' });
  await expect(page.locator('.controls')).toContainText(/LCF code.*cubic/);
});

test('a graph6 file past the limit is refused before the graph is built', async ({ app, page }) => {
  await explore(app);
  await page.getByText('Export the state graph').click();
  // Building the first would fail for want of memory. The second is small, but its file is not.
  for (const space of [{ board: 'torus:3x4' }, { group: 'hypercube:16' }]) {
    await explore(app, space);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await app.button('graph6 (nauty)').click();
    await expect(page.getByRole('alert')).toContainText(/graph6.*sparse6/i);
  }
});

test('one vertex is not “1 vertices”', async ({ app, page }) => {
  for (const name of ['subgroup', 'cycle', 'lift']) {
    await explore(app, { step: name, group: 'a=(1,2,3)', subgroup: '(1,2,3)', word: 'a' });
    await expect(step(page, 'Subgroup')).toContainText('1 vertex');
    await expect(page.locator('main')).not.toContainText(/\b1 (vertices|states|moves|cycles)/);
  }
});

test('the saved classes are those that the filter shows', async ({ app }) => {
  await explore(app, { step: 'cycle', lifts: '15' });
  const rows = String(await app.download('Save the classes table', 'Save as CSV'))
    .trim()
    .split(/\r?\n/);
  expect(rows.slice(1).map((row) => row.split(',').pop())).toEqual(Array(9).fill('15'));
});

test('a cancelled Shorten leaves the last result', async ({ app, page }) => {
  await explore(app, { ...FIND, board: 'flat:2x4', by: 'tower' });
  await app.button('Find').click();
  await app.button(/^Shorten/).click();
  await page.locator('.controls').getByText('Cancel').dblclick();
  await expect(status(page)).toContainText('Found and checked');
  await expect(app.button('Certificate')).toBeVisible();
});

test('a tower in a cubic graph has its LCF code', async ({ app, page }) => {
  await explore(app, { ...FIND, group: 'Group([ (1,2,3,4,5,6,7,8), (1,2) ])', by: 'tower' });
  await app.button('Find').click();
  await expect(status(page)).toContainText('Found and checked');
  await step(page, 'Lift').click();
  await expect(page.locator('.lcf')).toHaveText(/^\[-?\d+,/);
});
