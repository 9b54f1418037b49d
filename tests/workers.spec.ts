// A worker may die in any view, in the middle of any call.
import { expect, test } from './site';

/** Runs in the page. The first worker to be asked for `method` ends in silence, as when memory runs out. */
function killOn(method) {
  const post = Worker.prototype.postMessage;
  const alive = new WeakMap();
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      const locked = (resolve) =>
        this.addEventListener('message', ({ data }) => data.type === 'alive' && resolve());
      alive.set(this, new Promise(locked));
    }

    postMessage(message) {
      if (window.killed || message.method !== method) return post.call(this, message);
      window.killed = true;
      alive.get(this).then(() => this.terminate());
    }
  };
}

for (const [view, method, link, recovered] of [
  ['Check', 'scene', { word: 'R^6' }, 'cycle of 6'],
  ['Explore', 'subgroups', { view: 'explore', step: 'subgroup' }, 'Order 15, 48 vertices'],
  ['the Tour', 'facts', { view: 'tour', stop: 'cosets' }, 'make 24 vertices'],
  ['Solve', 'read', { view: 'solve', position: '1 2 0/4 5 3' }, 'Solvable in 1 move'],
  ['Solve’s search', 'solve', { view: 'solve', position: '1 2 0/4 5 3' }, 'Solvable in 1 move'],
]) {
  test(`a worker dies in ${view}, and its call is made again`, async ({ app, page }) => {
    await page.addInitScript(killOn, method);
    await app.go(link);
    await expect(page.locator('.notices')).toContainText('The engine stopped');
    await app.button('Start it now').click();
    await expect(page.locator('main')).toContainText(recovered);
    await expect(page.locator('body')).not.toContainText('The engine stopped');
  });
}

test('a worker dies in a Find, which keeps the word and can be run again', async ({ app, page }) => {
  await page.addInitScript(killOn, 'find');
  await app.open({ view: 'explore', step: 'cycle', mode: 'find', word: 'R^6' });
  await app.button('Find').click();
  await expect(page.locator('.controls')).toContainText('The engine stopped');
  await expect(app.editor).toHaveValue('R^6');
  await app.button('Find').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

for (const file of ['*.wasm', 'worker-*.js']) {
  test(`a failed download of ${file} is called that`, async ({ app, page, context }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    await app.open();
    await expect(app.verdict).toContainText('could not be downloaded');
    await expect(page.locator('body')).not.toContainText('memory');
  });
}

test('every view together keeps only a few workers', async ({ app, page }) => {
  await app.open({ view: 'explore', step: 'cycle' });
  await expect(page.locator('.gallery')).toBeVisible();
  await app.radio('Find').check();
  await app.button('Find').click();
  await expect(page.locator('[data-status=found]')).toBeVisible();
  await page.getByRole('link', { name: 'Tour' }).click();
  await app.go({ view: 'solve', position: '1 2 0/4 5 3' });
  await expect(page.locator('#gods-number')).toBeVisible();
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(5);
  expect(new Set(page.workers().map((worker) => worker.url())).size).toBe(1);
});
