// Nested words in Check: the verdict, the tower's picture, the cube, and playback at any size.
import { expect, test } from './site';

const band = (page, level) => page.locator(`[data-level="${level}"]`);
const place = async (page, level) => BigInt(await band(page, level).getAttribute('data-place'));
const move = async (app) => BigInt((await app.counter.inputValue()).replaceAll(',', ''));
const board = (page) => page.locator('.puzzle-panel .puzzle');

const lengths = async (app) =>
  (await app.verdict.locator('td[title]').evaluateAll((cells) => cells.map((cell) => cell.title))).map(
    (text) => Number(text.replaceAll(',', '')),
  );

/** Computes one of the two examples, and gives its word. */
async function example({ app, page }, name = 'The 15-puzzle') {
  await app.open();
  await app.example(name);
  await expect(band(page, 0)).toBeVisible();
  await app.settled();
  return app.editor.inputValue();
}

/** The point a fraction of the way along a band. */
async function along(page, level, fraction) {
  const { x, y, width, height } = await band(page, level).locator('.band-bed').boundingBox();
  return [x + fraction * width, y + height / 2];
}

test('the 15-puzzle is computed, proved level by level, and kept in its link', async ({ app, page }) => {
  const word = await example({ app, page });
  await expect(app.verdict).toContainText('Hamiltonian cycle through all 10,461,394,944,000 states');
  await expect(app.verdict).toContainText('331,502 years');
  const lines = word.trim().split('\n').length;
  await expect(page.locator('[data-level]')).toHaveCount(lines);
  const row = (name) => app.verdict.getByRole('row', { name }).getByRole('cell').allTextContents();
  const sheets = (await row(/^Sheets/)).slice(1).map((text) => BigInt(text.replace('× ', '')));
  const [first] = await row(/^Moves/);
  expect(sheets.reduce((product, count) => product * count, BigInt(first))).toBe(10_461_394_944_000n);

  await app.counter.fill('9876543210987');
  await expect(page.locator('mark.lit')).toHaveCount(lines);
  await expect(board(page)).not.toHaveAttribute('data-tiles', /^1 2 3 4 5/);
  const tiles = await board(page).getAttribute('data-tiles');
  await expect(page).toHaveURL(/at=9876543210987/);
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-tiles', tiles);
});

test('a band moves the word at its own scale, and its playhead follows the pointer', async ({
  app,
  page,
}) => {
  await example({ app, page });
  const top = (await page.locator('[data-level]').count()) - 1;
  await page.mouse.click(...(await along(page, top, 0.5)));
  const middle = await move(app);
  expect(Number(middle) / 10_461_394_944_000).toBeCloseTo(0.5, 2);

  const moves = await lengths(app);
  await page.mouse.move(...(await along(page, 1, 0.1)));
  await page.mouse.down();
  await page.mouse.move(...(await along(page, 1, 0.75)), { steps: 4 });
  await page.mouse.up();
  expect(Math.abs(Number(await place(page, 1)) / moves[1] - 0.75)).toBeLessThan(0.01);
  expect(Math.abs(Number((await move(app)) - middle))).toBeLessThan(moves[3]);
});

test('a level dims what it does not watch, and shows its rings or its quotient', async ({ app, page }) => {
  await example({ app, page });
  const moves = await lengths(app);
  await expect(page.locator('.level-panel [data-vertex]')).toHaveCount(moves[0]);
  await expect(page.locator('.tile.dimmed')).toHaveCount(0);
  // The blank and two tiles.
  const level = moves.indexOf(16 * 15 * 14);
  await app.button(`w${level}`).click();
  await expect(page.locator('.puzzle-panel .tile.dimmed')).toHaveCount(13);
  const rings = Number(await page.locator('[data-rings]').getAttribute('data-rings'));
  await expect(page.locator('.level-panel .caption')).toContainText(`w${level - 1} lifts to 14 sheets`);
  await expect(page.locator('.level-panel .added')).toHaveCount(rings > 1 ? 1 : 0);
  await expect(page).toHaveURL(new RegExp(`level=${level}`));
  await app.button('Show all pieces').click();
  await expect(page.locator('.tile.dimmed')).toHaveCount(0);
});

test('every piece can be reached by keyboard, and every state by zoom', async ({ app, page }) => {
  await example({ app, page });
  const top = (await page.locator('[data-level]').count()) - 1;
  await band(page, top).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  const chosen = band(page, top - 2);
  await expect(chosen).toBeFocused();
  const starts = [0n];
  do {
    await page.keyboard.press('ArrowRight');
    starts.push(await place(page, top - 2));
  } while (starts.at(-1) !== starts.at(-2));
  const sheets = await app.verdict
    .getByRole('row', { name: /^Sheets/ })
    .locator('.on')
    .textContent();
  expect(starts.length - 1).toBeGreaterThanOrEqual(Number(sheets.replace('× ', '')));

  for (let presses = 0; presses < 25; presses++) await page.keyboard.press('+');
  await expect(chosen.locator('.band-count')).toHaveText(/^\d\d?$/);
  const before = await place(page, top - 2);
  await page.mouse.click(...(await along(page, top - 2, 0.01)));
  expect(Number(before - (await place(page, top - 2)))).toBeGreaterThan(0);
  expect(Number(before - (await place(page, top - 2)))).toBeLessThan(16);
});

test('a damaged word shows two moves that reach one state', async ({ app, page }) => {
  const word = await example({ app, page });
  const top = word.match(/^w\d+/gm).at(-1);
  await app.editor.fill(`${word.trim()}\nz = ${top}[:5000000000000] ${top}[4999999999990:5000000000000]'`);
  await expect(app.verdict).toHaveAttribute('data-verdict', 'revisits');
  const columns = page.locator('.collision figure');
  await expect(columns.first()).toHaveAttribute('data-move', '4999999999999');
  await expect(columns.last()).toHaveAttribute('data-move', '5000000000001');
  await expect(page.locator('.collision .puzzle')).toHaveCount(4);
  const [fromA, toA, fromB, toB] = await page
    .locator('.collision .puzzle')
    .evaluateAll((boards) => boards.map((board) => board.dataset.tiles));
  expect(toA).toBe(toB);
  expect(new Set([fromA, fromB, toA]).size).toBe(3);
  await columns.last().getByRole('link').click();
  await expect(board(page)).toHaveAttribute('data-tiles', toB);
});

test('nothing is claimed of the part of a line that the word does not use', async ({ app, page }) => {
  await app.open({ board: 'flat:4x4', word: 'w0 = DRRDLLDRRRUUULLL; w1 = w0^15; w2 = w1[:200]', level: 1 });
  await expect(page.locator('[data-level]')).toHaveCount(3);
  await expect(page.locator('.level-panel')).toContainText('only part of this line');
});

test('a cube shows every face in its colours, and is seen to turn', async ({ app, page }) => {
  for (const link of [{}, { 'left-to-right': '1' }]) {
    await app.open({ group: 'cube:3', word: 'R U', at: '1', ...link });
    // R brings the front up, and the bottom to the front.
    const front = page.getByRole('img', { name: /^U:/ });
    await expect(front).toHaveAccessibleName(
      'U: white white green white white green white white green; R: red red red red red red red red red; F: green green yellow green green yellow green green yellow',
    );
    await expect(page.getByRole('img', { name: /^D:.*; L:.*; B:/ })).toBeVisible();
    const outlines = (paths) => paths.flatMap((path) => path.getAttribute('d').match(/M/g)).length;
    await expect.poll(() => page.locator('.cube .stickers').evaluateAll(outlines)).toBe(54);
  }
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.locator('.cube').evaluate((cube) => {
    window.turns = new Set();
    new MutationObserver(() => window.turns.add(cube.dataset.turning)).observe(cube, { attributes: true });
  });
  for (const [button, turn] of [
    ['Step forward', 'U'],
    ['Step back', "U'"],
  ]) {
    await app.button(button).click();
    await expect.poll(() => page.evaluate((turn) => window.turns.has(turn), turn)).toBe(true);
  }
});

test('Rubik’s cube is computed, and ends where it began', async ({ app, page }) => {
  await example({ app, page }, "Rubik's cube");
  await expect(app.verdict).toContainText('all 43,252,003,274,489,856,000 states');
  const solved = await board(page).getAttribute('data-tiles');
  await app.counter.fill('43252003274489855999');
  await expect(board(page)).not.toHaveAttribute('data-tiles', solved);
  await app.button('Step forward').click();
  await expect(app.counter).toHaveValue('43,252,003,274,489,856,000');
  await expect(board(page)).toHaveAttribute('data-tiles', solved);
});

test('playback is exact at 70 digits, and reaches the end of 400 in a minute', async ({ app, page }) => {
  const at = 6n * 10n ** 69n;
  await app.open({ word: `(R^6)^1${'0'.repeat(399)}`, at: String(at) });
  await expect(app.state).toHaveText('(12345, 0, 0)');
  await app.button('Step forward').click();
  await expect(app.state).toHaveText('(21453, 0, 1)');
  expect(await move(app)).toBe(at + 1n);
  await expect(page).toHaveURL(new RegExp(`at=${at + 1n}$`));
  await page.getByLabel('Speed').selectOption({ label: 'All in a minute' });
  await expect(page).toHaveURL(new RegExp(`speed=${10n ** 398n}`));
  await app.button('Play').click();
  await expect.poll(async () => String(await move(app)).length).toBeGreaterThan(396);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
});

test('the tower saves as SVG and PNG', async ({ app, page }) => {
  await example({ app, page });
  const svg = String(await app.download('Save the tower picture', 'Save as SVG'));
  expect(svg.match(/data-level/g)).toHaveLength(await page.locator('[data-level]').count());
  expect(svg).not.toMatch(/var\(|class=/);
  const png = await app.download('Save the tower picture', 'Save as PNG');
  expect(png.readUInt32BE(16)).toBe(2400);
});

test('the Tour shows every state of the 5-puzzle, and leads on to the 15-puzzle', async ({ app, page }) => {
  await app.open({ view: 'tour', stop: 'tower' });
  await expect(page.locator('.tour-outcome')).toContainText('all 720 states');
  const dots = () =>
    page
      .locator('.ring-states')
      .evaluateAll((paths) => paths.flatMap((p) => p.getAttribute('d').match(/M/g)));
  await expect.poll(dots).toHaveLength(720);
  await expect(page.locator('.tour-text')).toContainText('here it has 30 moves');
  await page.locator('[rel=next]').click();
  await page.getByRole('link', { name: 'Check shows this proof' }).click();
  await expect(app.verdict).toContainText('all 10,461,394,944,000 states');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap on a band goes there, with the puzzle in sight', async ({ app, page }) => {
    await example({ app, page });
    await band(page, 1).evaluate((band) => band.scrollIntoView({ block: 'center' }));
    await page.touchscreen.tap(...(await along(page, 1, 0.5)));
    const [, moves] = await lengths(app);
    await expect.poll(async () => Number(await place(page, 1)) / moves).toBeCloseTo(0.5, 1);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
  });
});
