import { endWorkers } from './lag';
import { C, expect, test } from './site';

const doubling = Array.from({ length: 60 }, (_, i) => `a${"'".repeat(i + 1)} = (a${"'".repeat(i)})^2`).join(
  '\n',
);

for (const [name, link, message] of [
  ['deep nesting', { word: `${'('.repeat(300)}R${')'.repeat(300)}` }, /256/],
  ['a definition of itself', { word: 'a = R a\na' }, /itself/],
  ['a huge board', { word: 'R', board: 'flat:11x11' }, /limited to 100/],
  ['too many points', { group: '(1,5000)' }, /4,096/],
]) {
  test(`refuses ${name}, and keeps the text`, async ({ app }) => {
    await app.open(link);
    await expect(app.verdict).toHaveAttribute('data-verdict', 'error');
    await expect(app.verdict).toContainText(message);
    await expect(app.editor).toHaveValue(link.word ?? '');
  });
}

for (const [name, word, moves] of [
  ['definitions that double', `a = RV\n${doubling}`, 2n ** 61n],
  ['a power past 2⁶⁴', 'R^99999999999999999999999', 10n ** 23n - 1n],
]) {
  test(`judges ${name} exactly`, async ({ app }) => {
    await app.open({ word });
    await expect(app.verdict).toHaveAttribute('data-verdict', 'revisits');
    await expect(app.verdict).toContainText(moves.toLocaleString('en'));
  });
}

test('describes a huge group, refuses to search one quotient of it, and offers the tower', async ({
  app,
  page,
}) => {
  await app.open({ view: 'explore', step: 'cycle', mode: 'find', group: 'pancake:21', by: 'quotient' });
  await expect(app.verdict).toContainText('51,090,942,171,709,440,000 states');
  await app.button('Find').click();
  await expect(page.getByRole('alert')).toContainText('past the limit of 2³⁰');
  await app.button('Try a tower').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

test('says so when the worker dies, keeps the text and recovers', async ({ app, page }) => {
  await app.open();
  await endWorkers(page);
  await expect(page.getByRole('alert')).toContainText('The engine stopped');
  await expect(app.editor).toHaveValue(C);
  await app.counter.fill('480');
  await expect(app.state).toHaveText('(12345, 0, 1)');
  await app.editor.fill('R^6');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'cycle');
});

test('recovers when the worker runs out of memory in a call', async ({ app, page }) => {
  await app.open();
  await page.workers()[0].evaluate(() => {
    TextEncoder.prototype.encodeInto = () => {
      throw new RangeError('Out of memory');
    };
  });
  await app.editor.fill('R⁶');
  await expect(app.verdict).toContainText('Out of memory');
  await expect(app.editor).toHaveValue('R⁶');
  await app.button('Try again').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'cycle');
});

test('says so when the engine cannot be loaded', async ({ app, context }) => {
  await context.route('**/*.wasm', (route) => route.abort());
  await app.open();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'error');
  await context.unroute('**/*.wasm');
  await app.button('Try again').click();
  await expect(app.verdict).toHaveAttribute('data-repeated', 'hamiltonian-cycle');
});
