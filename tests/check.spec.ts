import { C, expect, test } from './site';

test('opens on ss′ and its two cycles, with Theorem 2 one click away', async ({ app, page, site }) => {
  await page.goto(site);
  await expect(app.verdict).toContainText('one of 2 cycles of 360');
  await expect(page.locator('[data-vertex]')).toHaveCount(24);
  await expect(page.locator('.cycle')).toHaveCount(2);
  await app.button('Step forward').click();
  await expect(page).toHaveURL(/at=1/);
  await page.reload();
  await expect(app.verdict).toContainText('one of 2 cycles of 360');
  await app.button('Theorem 2').click();
  await expect(app.editor).toHaveValue(C);
});

test('a link that names no word means Theorem 2, on one screen', async ({ app, page }) => {
  await app.open({ speed: 8 });
  await expect(app.editor).toHaveValue(C);
  await expect(app.verdict).toContainText(
    'Repeated 15 times, this is a Hamiltonian cycle through all 720 states',
  );
  await expect(app.verdict).toHaveAttribute('data-verdict', 'path');
  await expect(app.verdict).toHaveAttribute('data-repeated', 'hamiltonian-cycle');
  await expect(app.verdict).toContainText('(35214, 0, 1)');
  await expect(page.locator('[data-vertex]')).toHaveCount(48);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(800);
});

test('reads the word as pasted from the paper’s LaTeX', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open({ word: '' });
  const latex = `$$c=${[...C].map((letter) => `\\mathtt{${letter}}`).join('')}.$$`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), latex);
  await app.editor.press('ControlOrMeta+v');
  await expect(app.verdict).toHaveAttribute('data-repeated', 'hamiltonian-cycle');
  await expect(app.editor).toHaveValue(latex);
});

test('each example gives its computed verdict', async ({ app, page }) => {
  await app.open();
  for (const [name, text, vertices] of [
    ['Lemma 1', /^This is a Hamiltonian cycle through all 120 orders.*Cay\(S5\)Hamiltonian cycle/, 24],
    ['Theorem 1', /Hamiltonian path.*\(53412, 1, 1\)/, 24],
    ['Table 2, row 1', /one of 2 cycles of 360/, 24],
    ['Table 2, row 2', /one of 6 cycles of 120.*The paper prints2 cycles/, 24],
    ['Table 2, row 3', /one of 6 cycles of 120/, 24],
    ['Table 2, row 4', /one of 6 cycles of 120/, 24],
    [/a word that fails/, /Move \d+ revisits/, 48],
    ['Theorem 2', /Repeated 15 times/, 48],
  ]) {
    await app.button(name).click();
    await app.settled();
    await expect(app.verdict).toContainText(text);
    await expect(page.locator('[data-vertex]')).toHaveCount(vertices);
  }
});

test('gives a repeat count for the tiles only if it goes round them once', async ({ app }) => {
  const ss = 'VLVRVLVRVRVL VLVRVLVRVRVR';
  await app.open({ word: ss });
  await expect(app.verdict).toContainText('Hamiltonian × 5');
  await app.editor.fill(`(${ss})^2`);
  await expect(app.verdict).toContainText('order 5, cycle of 120');
});

test('marks an error in the text, and still draws the valid part', async ({ app, page }) => {
  await app.open();
  await app.editor.fill('RVLV?RV');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'error');
  await expect(app.verdict).toContainText('Line 1, column 5');
  await expect(page.locator('.editor mark.fault')).toHaveAttribute('data-start', '4');
  await app.counter.fill('2');
  await expect(app.state).toHaveText('(53421, 1, 1)');
});

test('playback drives the text and all three pictures', async ({ app, page }) => {
  await app.open();
  const places = () =>
    Promise.all(['.here', '.current'].map((mark) => page.locator(mark).getAttribute('data-at')));
  const atStart = await places();
  await app.button('Step forward').click();
  await expect(app.state).toHaveText('(21453, 0, 1)');
  await expect(page.locator('.puzzle')).toHaveAttribute('data-tiles', '1 0 2 3 4 5');
  await expect(page.locator('.editor mark.lit')).toHaveAttribute('data-start', '0');

  // One lap on, the walk is over the same vertex, on another sheet.
  await page.getByRole('slider').fill('48');
  await expect(app.state).toHaveText('(35214, 0, 1)');
  const [vertex, state] = await places();
  expect(vertex).toBe(atStart[0]);
  expect(state).not.toBe(atStart[1]);
  await app.button('Step back').click();
  await expect(page.locator('.editor mark.lit')).toHaveAttribute('data-start', '46');

  await page.getByLabel('Speed').selectOption('240');
  await app.button('Play').click();
  await expect(app.counter).toHaveValue('720');
  await expect(app.state).toHaveText('(12345, 0, 0)');
  await expect(app.button('Play')).toBeVisible();
});

test('tiles, keys and buttons add moves to the word', async ({ app, page }) => {
  await app.open({ word: '' });
  await app.button('Tile 1').click();
  await expect(app.editor).toHaveValue('R');
  for (const key of ['v', 'ArrowLeft', 'l']) await page.keyboard.press(key);
  await expect(app.editor).toHaveValue('RVLL');
  await app.button('Move V').click();
  await expect(app.editor).toHaveValue('RVLLV');
  await expect(app.counter).toHaveValue('5');

  await app.editor.fill('RV # a comment');
  await app.settled();
  await app.counter.fill('2');
  await app.button('Move L').click();
  await expect(app.editor).toHaveValue('RV # a comment\nL');
});

test('a tile moves on the board on show', async ({ app, page }) => {
  await app.open();
  const board = page.locator('.puzzle');
  // The word's own next move leaves it whole.
  await app.button('Tile 1').click();
  await expect(board).toHaveAttribute('data-tiles', '1 0 2 3 4 5');
  await expect(app.editor).toHaveValue(C);
  await app.button('Tile 2').click();
  await expect(board).toHaveAttribute('data-tiles', '1 2 0 3 4 5');
  await expect(app.editor).toHaveValue('RR');
  await page.goBack();
  await expect(app.editor).toHaveValue(C);
  await expect(app.counter).toHaveValue('1');
});

test('arrows step, unless the puzzle has the focus', async ({ app, page }) => {
  await app.open();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(app.counter).toHaveValue('2');
  await expect(app.editor).toHaveValue(C);
  await app.button('Move L').press('ArrowRight');
  await expect(app.editor).toHaveValue('RVR');
});

test('Copy link, while the word plays, gives the move on show', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open({ speed: 15 });
  await app.button('Play').click();
  await expect.poll(() => app.counter.inputValue().then(Number)).toBeGreaterThan(3);
  const shown = await app.button('Copy link').evaluate((button) => {
    button.click();
    return document.querySelector('.counter textarea').value;
  });
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(RegExp(`at=${shown}$`));
  await expect(app.button('Pause')).toBeVisible();
});

test('Back and Forward restore the move, and play no other word', async ({ app, page }) => {
  await app.open({ at: 500, speed: 15 });
  await app.button('Play').click();
  await expect(app.counter).not.toHaveValue('500');
  const left = await app.button('Table 2, row 3').evaluate((button) => {
    const move = document.querySelector('.counter textarea').value;
    button.click();
    return move;
  });
  await expect(app.verdict).toContainText('6 cycles');
  await expect(app.counter).toHaveValue('0');
  await app.button('Play').click();
  await expect(page).toHaveURL(/word=LLL.*at=/);
  await page.goBack();
  await expect(app.editor).toHaveValue(C);
  await expect(app.button('Play')).toBeVisible();
  await expect(app.counter).toHaveValue(left);
  await page.goForward();
  await expect(app.verdict).toContainText('6 cycles');
  await expect(app.counter).not.toHaveValue('0');
  await expect(app.button('Play')).toBeVisible();
});

test('“Go to move” selects its number', async ({ app, page }) => {
  await app.open({ at: 123 });
  await app.counter.click();
  await page.keyboard.type('48');
  await expect(app.state).toHaveText('(35214, 0, 1)');
});

test('another board or group is chosen in place', async ({ app, page }) => {
  await app.open();
  await app.button('2 × 3 cylinder').click();
  await app.radio('Flat').check();
  await expect(app.verdict).toContainText('360 states');
  await app.radio('Group').check();
  await expect(page.getByLabel('Family')).toHaveValue('adjacent');
  await page.getByLabel('Or your own generators').fill('a=(1,2,3,4,5)');
  await app.button('Use').click();
  await expect(app.verdict).toContainText('5 states');
  await page.keyboard.press('Escape');
  await app.editor.fill('a^5');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

test('the cylinder turns by dragging, and its tiles can be clicked', async ({ app, page }) => {
  await app.open({ word: '' });
  const box = await page.locator('.surface').boundingBox();
  const [x, y] = [box.x + box.width * 0.62, box.y + box.height * 0.55];
  await page.mouse.click(x, y);
  await expect(app.editor).toHaveValue('R');
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 4 });
  await page.mouse.up();
  await expect(page).toHaveURL(/turn=55/);
  await expect(app.editor).toHaveValue('R');
});

test('pointing links the quotient and the cover', async ({ app, page }) => {
  await app.open();
  await page.locator('[data-vertex="5"]').hover();
  await expect(page.locator('.fibre')).toHaveAttribute('data-states', '15');

  const start = await page.locator('.current').boundingBox();
  await page.mouse.move(start.x + start.width / 2, start.y + start.height / 2);
  await expect(page.locator('.pointed-state .puzzle')).toHaveAttribute('data-tiles', '0 1 2 3 4 5');
  const vertex = await page.locator('.here').getAttribute('data-at');
  await expect(page.locator('.pointed')).toHaveAttribute('data-at', vertex);
  await expect(page.locator('.live .vertex')).toHaveText('12345');
});

test('lists the classes, and loads one', async ({ app, page }) => {
  await app.open();
  await app.button('Classes').click();
  await expect(app.button(/lifts to/)).toHaveCount(105);
  await page.getByRole('radio', { name: /K ?0/ }).check();
  await expect(page.locator('[data-vertex]')).toHaveCount(24);
  await app.button('Classes').click();
  await expect(app.button(/lifts to/)).toHaveCount(4);
  await app.button(/lifts to 2 cycles/).click();
  await expect(app.verdict).toHaveAttribute('data-repeated', 'cycle-cover');
  await expect(page.locator('.cycle')).toHaveCount(2);
});

test('scrubs through a word of two million million moves', async ({ app }) => {
  await app.open({ word: '(RV)^999999999999' });
  await expect(app.verdict).toHaveAttribute('data-verdict', 'revisits');
  await app.counter.fill('1200000000002');
  await expect(app.state).toHaveText('(53421, 1, 1)');
});

test('a key on a menu is the menu’s', async ({ app, page }) => {
  await app.open();
  await app.button('Save the cylinder picture').press('Enter');
  await page.keyboard.press('ArrowDown');
  await expect(app.button('Save as SVG')).toBeFocused();
  await expect(app.editor).toHaveValue(C);
});

test('“Go to move” keeps the caret, and refuses what is no move', async ({ app, page }) => {
  await app.open({ word: '(R^6)^9999999999999', at: 7_777_777_777_777 });
  await app.counter.focus();
  await app.counter.evaluate((box) => box.setSelectionRange(3, 4));
  await page.keyboard.type('1');
  await expect(page).toHaveURL(/at=7717777777777/);
  expect(await app.counter.evaluate((box) => box.selectionStart)).toBe(4);

  await app.open();
  for (const text of ['9999', '2.5']) {
    await app.counter.fill(text);
    await expect(page.getByRole('alert')).toContainText('from 0 to 720');
    await expect(app.counter).toHaveValue(text);
    await expect(app.state).toHaveText('(12345, 0, 0)');
  }
});

test('playback posts a long word to the engine only once', async ({ app, page }) => {
  await app.open({ word: C.repeat(15), speed: 240 });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.sizes = [];
    Worker.prototype.postMessage = function (message) {
      window.sizes.push(JSON.stringify(message).length);
      post.call(this, message);
    };
  });
  await app.button('Play').click();
  await page.waitForFunction(() => window.sizes.length > 2);
  expect(Math.max(...(await page.evaluate(() => window.sizes)))).toBeLessThan(200);
});
