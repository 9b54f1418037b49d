// Any puzzle: the picker, the board editor, the gallery and the painter.
import { expect, PHONE, swipe, test } from './site';

const DRAW = { board: 'flat:2x3', start: 'blank-last', edit: 'draw', found: 1 };
const cells = (page) => page.getByRole('button', { name: /^Cell \d/ });
const isCycle = async (app, states) => {
  await expect(app.verdict).toContainText(`Hamiltonian cycle through all ${states} states`);
  await expect(app.verdict).toHaveClass(/good/);
};

test('the answer follows each edit, and undo and the link hold the board', async ({ app, page }) => {
  await app.open(DRAW);
  await expect(app.verdict).toContainText('no Hamiltonian cycle through the 360 states');
  await expect(page.locator('.why-not .channel.blamed')).toHaveCount(1);

  // Without its middle edge it is a ring.
  await page.locator('[data-edge="1-4"]').dispatchEvent('click');
  await isCycle(app, 30);
  await expect(page.locator('.blamed')).toHaveCount(0);
  await app.button('Step forward').click();
  await expect(page.locator('.canvas [data-tiles]')).not.toHaveAttribute('data-tiles', '1 2 3 4 5 0');

  await app.button('Add a cell at 3, 0').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'none');
  await expect(page.locator('.well.blamed').first()).toBeVisible();
  await expect(page).toHaveURL(/board-graph=F/);
  await page.reload();
  await expect(cells(page)).toHaveCount(7);

  await app.button('Cell 6').click();
  await app.button('Remove the cell').click();
  await isCycle(app, 30);
  await app.button('Undo').click();
  await expect(cells(page)).toHaveCount(7);
  await expect(app.verdict).toHaveAttribute('data-verdict', 'none');
});

test('a board is drawn by keyboard', async ({ app, page }) => {
  await app.open({ ...DRAW, board: 'flat:2x2' });
  await isCycle(app, 12);
  await app.button('Cell 0').focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(app.verdict).toContainText('no Hamiltonian cycle through the 24 states');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Delete');
  await isCycle(app, 6);
  await page.keyboard.press('Control+z');
  await expect(cells(page)).toHaveCount(4);
});

test('the reader’s word outlasts an edit of the board, and the answer stands beside it', async ({
  app,
  page,
}) => {
  await app.open({ board: 'flat:2x2', start: 'blank-last', word: 'LU # mine', edit: 'draw' });
  for (const cell of [0, 3]) await app.button(`Cell ${cell}`).click();
  await expect(page.locator('.other-answer')).toContainText('no Hamiltonian cycle through the 24 states');
  await expect(app.editor).toHaveValue('LU # mine');
});

test('a graph in a link or in the picker is a board, with the cells that crowd it', async ({ app, page }) => {
  await app.open({ 'board-graph': 'EF~w' });
  await expect(app.verdict).toContainText('no Hamiltonian cycle through the 720 states');
  await expect(page.locator('.why-not .channel.blamed')).toHaveCount(3);
  await app.button('Your board').click();
  await page.getByLabel('Or a graph').fill('a x\na y\nb x\nb y\nc x\nc y\nx y');
  await app.button('Use').click();
  await app.button('Done').click();
  await expect(page.locator('.why-not .well.blamed')).toHaveCount(3);
});

test('the gallery has every small board with its answer, and opens one', async ({ app, page }) => {
  await app.open();
  await app.button('2 × 3 cylinder').click();
  for (const [size, boards, cycles] of [
    [4, 3, 2],
    [5, 10, 6],
    [6, 56, 31],
  ]) {
    await expect(page.locator(`[data-cells="${size}"] .thumbnail`)).toHaveCount(boards);
    await expect(page.locator(`[data-cells="${size}"] .found`)).toHaveCount(cycles);
    await expect(page.locator(`[data-cells="${size}"] .none`)).toHaveCount(boards - cycles);
  }
  await page.locator('[data-cells="5"] .found').last().click();
  await isCycle(app, 120);
  await expect(cells(page)).toHaveCount(5);
});

test('painted tiles make fewer states, and a new cycle', async ({ app, page }) => {
  await app.open();
  await app.button('Paint pieces alike').click();
  for (const tile of [1, 2]) await app.button(`Tile ${tile}`).click();
  await isCycle(app, 360);
  await app.button('Tile 3').click();
  await isCycle(app, 120);
  await expect(page).toHaveURL(/start=0%201%201%2F1%204%205/);
  await app.button('All different').click();
  await isCycle(app, 720);
});

test('the glued edges of a Klein bottle are lettered in pairs', async ({ app, page }) => {
  await app.open({ board: 'klein:3x3', edit: 'draw' });
  await expect(page.locator('.glue')).toHaveCount(12);
  expect((await page.locator('.glue').allTextContents()).join('')).toBe('aabbccddeeff');
});

test('a Gray code is beads, on a wheel or a strip', async ({ app, page }) => {
  await app.open();
  await app.example('The middle levels');
  await isCycle(app, 70);
  await expect(page.locator('.beads')).toHaveAttribute('data-tiles', '1 1 1 1 0 0 0 0');
  await app.radio('Strip').check();
  await page.getByRole('img', { name: /as a strip: 70 arrangements of 8/ }).click();
  await expect(app.counter).not.toHaveValue('0');
  await app.example('Combinations');
  await isCycle(app, 35);
});

for (const [name, states, picture] of [
  ['The Pyraminx', '75,582,720', '.cube'],
  ['The Skewb', '3,149,280', '.cube'],
  ['Hall’s group', '6,093,597,400,104,960,000,000,000,000,000,000', 'text=Philip Hall'],
  ['A Möbius band', '40,320', '.seam'],
  ['A hexagon', '5,040', '.graph-board'],
]) {
  test(`${name} is found, proved and drawn`, async ({ app, page }) => {
    await app.open();
    await app.example(name);
    await isCycle(app, states);
    await expect(page.locator(picture).first()).toBeVisible();
  });
}

test('the search for an example can be cancelled, and then leaves a typed word alone', async ({ app }) => {
  await app.go({ group: 'cube:5', found: 1 });
  await expect(app.verdict).toContainText('states');
  await app.button('Cancel').click();
  await expect(app.button('Search again')).toBeVisible();
  await app.editor.fill('R U');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'path');
});

test('a word is judged on the board that is chosen after it, from its own corner', async ({ app, page }) => {
  await app.open();
  await app.editor.fill('(RDLU)^3');
  await app.button('2 × 3 cylinder').click();
  await app.radio('Flat').check();
  await page.getByLabel('Columns').selectOption('2');
  await app.button('Done').click();
  await isCycle(app, 12);
  await expect(app.editor).toHaveValue('(RDLU)^3');
  await expect(page).toHaveURL(/start=blank-first/);
  await app.editor.fill('(LURD)^3');
  await expect(page.locator('.puzzle')).toHaveAttribute('data-tiles', '1 2 3 0');
  await isCycle(app, 12);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps join two cells, and a finger drags one', async ({ app, page }) => {
    await app.open({ ...DRAW, board: 'flat:2x2' });
    for (const cell of [0, 3]) await app.button(`Cell ${cell}`).tap();
    await expect(app.verdict).toContainText('24 states');
    await expect(page).toHaveURL(/cells=0_0\./);
    await swipe(page, app.button('Cell 0'), 0, -70);
    await expect(page).toHaveURL(/cells=0_-\d+\./);
  });
});
