// On a slow or crowded machine, nothing the reader does is lost.
import { whileEngineWaits } from './lag';
import { expect, test } from './site';

test('a move number typed as a view opens is kept', async ({ app, page }) => {
  await app.open({ view: 'explore' });
  await whileEngineWaits(page, async () => {
    await page.getByRole('link', { name: 'Check' }).click();
    await app.counter.fill('48');
    await expect(app.counter).toHaveValue('48');
  });
  await expect(app.state).toHaveText('(35214, 0, 1)');
});

test('a move number is held to the length of the new word, not of the one before', async ({ app, page }) => {
  await app.open({ word: 'R^6' });
  for (const [word, typed, reached] of [
    ['(RV)^6', '10', '10'],
    ['V^2', '11', '2'],
  ]) {
    await whileEngineWaits(page, async () => {
      await app.editor.fill(word);
      await app.counter.fill(typed);
    });
    await app.settled();
    await expect(app.counter).toHaveValue(reached);
  }
});

for (const link of [{ word: '' }, { view: 'tour' }]) {
  test(`keys pressed as ${link.view ?? 'check'} opens add their moves`, async ({ app, page }) => {
    await app.open({ view: 'tour', stop: 'lift' });
    await expect(page.locator('[data-vertex]')).toHaveCount(24);
    await whileEngineWaits(page, async () => {
      await app.go(link);
      await expect(app.editor).toHaveValue('');
      await page.keyboard.type('rvl');
    });
    await expect(app.editor).toHaveValue('RVL');
  });
}

test('moves and undos are made in the order they were asked for', async ({ app, page }) => {
  await app.open({ view: 'explore', step: 'cycle', mode: 'draw', subgroup: 'K0', word: 'LLV' });
  await whileEngineWaits(page, async () => {
    await app.button('Undo').click();
    await app.button('Undo').click();
    await page.keyboard.press('v');
  });
  await expect(app.editor).toHaveValue('LV');
});

test('rows, columns and the kind of board chosen in a row all count', async ({ app, page }) => {
  await app.open({ view: 'solve', position: '1 2/3 0' });
  await expect(page.locator('#solvability')).toContainText('Solved.');
  await whileEngineWaits(page, async () => {
    await page.getByLabel('Rows', { exact: true }).selectOption('3');
    await page.getByLabel('Columns').selectOption('3');
    await app.radio('Torus').check();
    await app.button('Reset').click();
  });
  await expect(page.getByRole('textbox', { name: 'Position', exact: true })).toHaveValue('1 2 3/4 5 6/7 8 0');
  await expect(page).toHaveURL(/board=torus:3x3/);
});

test('a family, its size and its direction chosen in a row all count', async ({ app, page }) => {
  await app.open({ view: 'explore', group: 'adjacent:4' });
  await expect(page.getByLabel('Size')).toBeVisible();
  await whileEngineWaits(page, async () => {
    await page.getByLabel('Family').selectOption('sigma-tau');
    await page.getByLabel('Size').selectOption('5');
    await page.getByLabel('Directed').check();
  });
  await expect(page).toHaveURL(/group=sigma-tau:5&directed=1/);
  await expect(app.verdict).toContainText('120 states');
});

test('a slide runs to its end when two frames carry the same time', async ({ app, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => draw(1));
  });
  await app.open();
  await app.button('Step forward').click();
  await expect(page.locator('.grid .tile').first()).toHaveAttribute('transform', 'translate(0.0 0.0)');
});

test('a goal lost with its worker is read again at the next position', async ({ app, page }) => {
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  const moves = page.getByRole('region', { name: 'Moves', exact: true });
  await app.open({ view: 'solve', position: '1 2 0/4 5 3' });
  await expect(moves).toHaveText('D');
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.method !== 'goal') return post.call(this, message);
      Worker.prototype.postMessage = post;
      this.dispatchEvent(new ErrorEvent('error', { message: 'out of memory' }));
    };
  });
  await box('Goal').fill('1 2 3/4 5 0');
  await expect(page.locator('#solvability')).toContainText('The engine stopped');
  await box('Position').fill('1 0 2/4 5 3');
  await expect(moves).toHaveText('RD');
});

test('Find stays under the pointer when the method changes', async ({ app, page }) => {
  await app.open({ view: 'explore', step: 'cycle', mode: 'find', board: 'cylinder:2x4' });
  const find = page.locator('.controls .primary');
  await app.radio('A tower').click();
  await expect(page.locator('.controls')).toContainText('Watch a few pieces');
  const place = await find.boundingBox();
  await app.radio('One quotient').click();
  await expect(page.locator('.controls')).toContainText('Let the search choose the subgroup');
  expect(await find.boundingBox()).toEqual(place);
});
