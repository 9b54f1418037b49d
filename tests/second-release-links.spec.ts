// Links made with the second release, in which a flat board began with its blank first, show what they showed.
import { expect, test } from './site';

const tiles = (page) => page.locator('.puzzle-panel [data-tiles]');
const TOWER = 'w0 = DRRDLLDRRRUUULLL\nw1 = w0^15\nw2 = w1[:200]';

test.afterEach(({ page }) => expect(page.locator('.notice')).toHaveCount(0));

test('a flat board without a start has its blank first', async ({ app, page }) => {
  for (const [link, shown] of [
    [{ board: 'flat:2x3' }, '0 1 2 3 4 5'],
    [{ board: 'flat:2x3', word: 'VR', at: 2 }, '3 1 2 4 0 5'],
    [{ board: 'flat:2x3', word: 'V', at: 1 }, '3 1 2 0 4 5'],
    [{ board: 'flat:2x2', letters: 'tile', word: '(LURD)^3', at: 1 }, '1 0 2 3'],
  ]) {
    await app.open(link);
    await expect(page).toHaveURL(/start=blank-first/);
    await expect(tiles(page)).toHaveAttribute('data-tiles', shown);
  }
});

test('a nested word keeps its move, its level and its zoom', async ({ app, page }) => {
  await app.open({ board: 'flat:4x4', word: TOWER, at: 17, level: 1, 'tower-zoom': 2 });
  await expect(app.verdict).toHaveAttribute('data-verdict', 'path');
  await expect(page.locator('.band.on')).toHaveAttribute('data-place', '17');
  await expect(app.button('Show the whole band')).toBeVisible();
});

test('a position is located from the top left', async ({ app, page }) => {
  await app.open({
    view: 'explore',
    step: 'where',
    board: 'flat:2x2',
    word: '(RDLU)^3',
    position: '1 3/2 0',
  });
  await expect(page.locator('[data-move]')).toHaveText('2');
});

test('a packed word, and a graph among several, open whole', async ({ app, page }) => {
  await app.open('packed-word=7cIxDQAAAAKgjh72j2IQGaQBAAAAAAAAgHsD');
  await expect(app.editor).toHaveValue('RV'.repeat(4000));
  await app.open({
    view: 'explore',
    graph: 'C~\nIheA@GUAo',
    'graph-number': 2,
    'graph-seconds': 6,
    labels: 1,
  });
  await expect(page.locator('[data-compression]')).toHaveAttribute('data-compression', '0');
});
