import { expect, test } from './site';

const explore = (app, link = {}) => app.open({ view: 'explore', ...link });
const step = (page, name) => page.locator('.steps').getByRole('button', { name });

test('board: the picture follows the kind and the size', async ({ app, page }) => {
  await explore(app);
  await app.radio('Torus').check();
  await expect(page.getByLabel('Rows')).toHaveValue('3');
  await expect(page.getByRole('img', { name: 'The board as a torus' })).toBeVisible();
  await expect(app.verdict).toContainText('362,880 states');
  await expect(step(page, 'Subgroup')).toContainText('order 21, 17,280 vertices');
  await app.radio('Flat').check();
  await expect(app.verdict).toContainText('181,440 states');
  await expect(page.locator('.surface')).toHaveCount(0);
  await app.editor.fill('RRR');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'illegal-move');
  await page.getByLabel('Rows').selectOption('2');
  await expect(step(page, 'Board')).toContainText('360 states');
  await expect(app.editor).toHaveValue('RRR');
});

test('subgroup: from the list, by name or by generators', async ({ app, page }) => {
  await explore(app, { step: 'subgroup' });
  const vertices = page.locator('[data-vertex]');
  await expect(app.button(/^Order/).first()).toContainText('Order 15, 48 vertices');
  await app
    .button(/^Order 30/)
    .first()
    .click();
  await expect(vertices).toHaveCount(24);
  await expect(app.button(/^Order 30/).first()).toContainText(/even|odd/);

  const generators = page.getByLabel('Generators');
  await generators.fill('((1,2,3,4),0,0); (id,1,0); (id,0,1)');
  await generators.press('Enter');
  await expect(vertices).toHaveCount(30);
  await page.getByLabel('Voltages').check();
  await expect(page.locator('.voltage').first()).toBeVisible();

  await generators.fill('((1,9),0,0)');
  await app.button('Use').click();
  await expect(page.getByRole('alert')).toContainText('9');
  await expect(generators).toHaveValue('((1,9),0,0)');
  await expect(vertices).toHaveCount(30);
});

test('the quotient turns into a ring, in the cycle’s order', async ({ app, page }) => {
  await explore(app, { step: 'subgroup' });
  await app.radio('Ring').check();
  const spread = async () => {
    const radii = await page
      .locator('[data-vertex]')
      .evaluateAll((vertices) =>
        vertices.map((vertex) => vertex.transform.baseVal[0].matrix).map(({ e, f }) => Math.hypot(e, f)),
      );
    return Math.max(...radii) - Math.min(...radii);
  };
  await expect.poll(spread).toBeLessThan(0.1);
  const top = await page
    .locator('.here')
    .evaluate((circle) => [circle.cx.baseVal.value, circle.cy.baseVal.value]);
  expect([Math.round(top[0]) + 0, top[1] < -200]).toEqual([0, true]);
});

test('cycle: browse the classes, filter them, and step through one', async ({ app, page }) => {
  await explore(app, { step: 'cycle' });
  const thumbnails = page.locator('.gallery button');
  await expect(thumbnails).toHaveCount(105);
  await expect(page.locator('.gallery [aria-pressed=true]')).toContainText('1 cycle');
  for (const [cycles, classes] of [
    ['1', 45],
    ['3', 27],
    ['15', 9],
    ['5', 24],
  ]) {
    await page.getByLabel('Filter by lift').selectOption(cycles);
    await expect(thumbnails).toHaveCount(classes);
  }
  await thumbnails.first().click();
  await expect(step(page, 'Lift')).toContainText('5 cycles');
  const first = await app.editor.inputValue();
  await app.button('Next member').click();
  await expect(page.locator('.members')).toContainText('Member 2');
  await expect(app.editor).not.toHaveValue(first);

  await explore(app, { step: 'cycle', subgroup: 'K0' });
  await expect(thumbnails).toHaveCount(4);
});

test('cycle: draw one, with undo, hints and a finish', async ({ app, page }) => {
  await explore(app, { step: 'cycle', subgroup: 'K0' });
  const advice = page.locator('.advice');
  await app.radio('Draw').check();
  await app.button('Start again').click();
  await expect(page.locator('.offered')).toHaveCount(3);
  await app.button('Hint').click();
  await page.locator('.hinted').click();
  await expect(app.editor).toHaveValue('L');

  // The sixth L closes a hexagon.
  for (const key of 'lllll') await page.keyboard.press(key);
  await expect(app.editor).toHaveValue('LLLLLL');
  await expect(advice).toHaveAttribute('data-prospect', 'stuck');
  for (const word of ['LLLLL', 'LLLL', 'LLL', 'LL', 'L']) {
    await app.button('Undo').click();
    await expect(app.editor).toHaveValue(word);
  }
  await expect(advice).toHaveAttribute('data-prospect', 'open');
  await app.button('Finish it for me').click();
  await expect(advice).toHaveAttribute('data-prospect', 'complete');
  await expect(app.verdict).toHaveAttribute('data-repeated', 'cycle-cover');
});

test('cycle: watch the backtracking', async ({ app, page }) => {
  await explore(app, { step: 'cycle', mode: 'find', subgroup: 'K0' });
  await page.getByLabel('Watch the backtracking').check();
  await expect(page.locator('.advice')).toContainText('Extends the path');
  await app.button('Skip to the next cycle').click();
  await app.button('Next search step').click();
  await expect(page.locator('.advice')).toContainText('takes a move back');
  await app.button('Previous search step').click();
  await app.button('Use this cycle').click();
  await expect(app.verdict).toHaveAttribute('data-repeated', 'cycle-cover');
});

test('cycle: find one through 3.6 million states, and scrub through it', async ({ app, page }) => {
  await explore(app, { step: 'cycle', mode: 'find', board: 'cylinder:2x5' });
  await app.radio('One quotient').check();
  await app.button('Find').click();
  await expect(app.verdict).toContainText('Hamiltonian cycle through all 3,628,800 states');
  await expect(page.locator('.cover-panel .dial')).toContainText('51,840 moves × 70');
  expect(await page.locator('*').count()).toBeLessThan(1000);
  await page.getByRole('link', { name: 'Check' }).click();
  await app.counter.fill('1234567');
  await expect(app.state).not.toHaveText('(123456789, 0, 0)');
  await app.button('Go to the end').click();
  await expect(app.state).toHaveText('(123456789, 0, 0)');
});

test('cycle: a long search can be cancelled, and "none" has its reason', async ({ app, page }) => {
  await explore(app, { step: 'cycle', mode: 'find', board: 'torus:3x4', by: 'quotient' });
  await app.button('Find').click();
  await expect(page.locator('.controls progress')).toHaveAttribute('value');
  await page.locator('.controls').getByText('Cancel').click();
  await expect(app.button('Find')).toBeVisible();

  await explore(app, { step: 'cycle', mode: 'find', board: 'flat:3x3' });
  await app.button('Find').click();
  await expect(page.locator('[data-status=none]')).toContainText('100,800');
});

test('lift: the voltage, its order, the cycles and the table', async ({ app, page }) => {
  await explore(app, { step: 'lift', word: 'VLVRVLVRVRVL VLVRVLVRVRVR' });
  await expect(page.locator('.controls')).toContainText('((1,5,2,3,4),0,2)');
  await expect(page.locator('.equation')).toContainText('30 / 15 = 2 cycles');
  await app.button('Go to move 3').click();
  await expect(app.counter).toHaveValue('3');
  await expect(page.locator('tr[aria-current]')).toContainText('31254');

  await explore(app, { step: 'lift' });
  await expect(page.locator('.lcf')).toHaveText(/^\[(-?\d+,){47}-?\d+\]\^15$/);
});

test('lift: nothing is claimed of a quotient that was not built', async ({ app, page }) => {
  await explore(app, { step: 'lift', group: 'adjacent:9', subgroup: '(1,2)', word: 'a b' });
  await expect(step(page, 'Subgroup')).toContainText('181,440 vertices');
  await expect(page.locator('.controls')).toContainText('too large to build');
});

test('splice: into a cycle, into a path, and as Theorem 1 does', async ({ app, page }) => {
  await explore(app, { step: 'splice' });
  const [out, putIn] = ['× out', '+ in'].map((name) => page.getByRole('cell', { name }));
  await app.button('Two cycles to join').click();
  await app.button('Splice into a cycle').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
  await expect(out).toHaveCount(8);
  await expect(putIn).toHaveCount(8);
  await expect(step(page, '24 moves')).toContainText('Cycle');
  await expect(step(page, 'Lift')).toContainText('2 cycles');
  await app.button('Splice into a path').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-path');
  await app.button('Undo the splice').click();
  await expect(app.verdict).toHaveAttribute('data-repeated', 'cycle-cover');

  await app.button('Theorem 1’s splice').click();
  await expect(out).toHaveCount(2);
  await expect(putIn).toHaveCount(1);
  await expect(page.getByRole('row').filter({ has: putIn })).toContainText('(12453, 0, 1)');
  await step(page, 'Lift').click();
  await app.button('Show the lift before the splice').click();
  await expect(page.locator('.equation')).toContainText('30 / 15 = 2 cycles');
});

test('groups: a family, then generators from GAP, to a cycle and an export', async ({ app, page }) => {
  await explore(app);
  await app.radio('Group').check();
  await page.getByLabel('Family').selectOption('pancake');
  await page.getByLabel('Size').selectOption('5');
  await expect(app.verdict).toContainText('120 states');
  await page.getByLabel('Or your own generators').fill('Group([ (1,2), (2,3,4) ])');
  await app.button('Use').click();
  await expect(app.verdict).toContainText('24 states');
  await app.button('Move b').click();
  await expect(page.getByRole('img', { name: 'The permutation 1 3 4 2' })).toBeVisible();

  await page.getByText('Export the state graph').click();
  expect(String(await app.download('HCP (TSPLIB)'))).toMatch(/DIMENSION ?: 24/);
  await step(page, 'Cycle').click();
  await app.radio('Find').check();
  await app.button('Find').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

test('a paste from GAP is echoed, and offers its own order of products', async ({ app, page }) => {
  await explore(app, { group: 'Group([ (1,2), (2,3,4) ])', word: 'a b' });
  const reading = page.locator('.group-reading');
  await expect(reading).toContainText('order 24, with products from right to left');
  await expect(reading.locator('dd')).toHaveText(['(1,2)', '(2,3,4)']);
  await expect(app.verdict).toContainText('Product2341');
  await app.button('Multiply as GAP does').click();
  await expect(reading).toContainText('with products from left to right');
  await expect(app.verdict).toContainText('Product3142');
  await expect(app.button('Multiply as GAP does')).toHaveCount(0);

  await explore(app, { group: 'change-ringing:4' });
  await expect(reading.locator('dd')).toHaveCount(4);
  await expect(reading.locator('.offer')).toHaveCount(0);
});

test('a format that cannot hold the quotient says so', async ({ app, page }) => {
  await explore(app, { step: 'subgroup', subgroup: '((1,2)(3,4,5),0,0); (id,1,0); (id,0,1)' });
  await page.getByText('Export the quotient').click();
  await app.button('graph6 (nauty)').click();
  await expect(page.getByRole('alert')).toContainText('cannot hold');
  expect(String(await app.download('DOT (Graphviz)')).match(/--/g).length).toBeGreaterThanOrEqual(30);
});
