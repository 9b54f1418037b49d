import { C, expect, test } from './site';

const outcome = (page) => page.locator('.tour-outcome');
const title = (page) => page.locator('.tour-text h2');
const slider = (page, name) => page.getByRole('slider', { name, exact: true });
const open = (app, stop, link = {}) => app.open({ view: 'tour', stop, ...link });

const TITLES = [
  'A puzzle on a cylinder',
  'Positions are group elements',
  'The Cayley graph',
  '720 states fold into 24',
  'Table 1: a proof by hand',
  'Lift the cycle',
  'Splice the cycles',
  'The 48-move word',
  'Why no 24-move word can work',
  'Larger boards',
  'Lift and splice, again and again',
  'The 15-puzzle',
];

test('loads on demand, and leads through every step by keyboard', async ({ app, page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await app.open();
  expect(asked.filter((url) => url.includes('tour'))).toEqual([]);
  await page.getByRole('link', { name: 'Tour' }).click();
  await expect(page.getByRole('link', { name: 'arXiv:2507.03926' })).toBeVisible();
  for (const [i, text] of TITLES.entries()) {
    await expect(title(page)).toHaveText(text);
    if (i > 0) await expect(title(page)).toBeFocused();
    await expect(page.locator('.tour-steps [aria-current]')).toContainText(String(i + 1));
    await expect(page.locator('.tour-figure svg.picture:visible').first()).toBeVisible();
    await expect(page.locator('.tour')).not.toContainText(/undefined|NaN/);
    await page.locator('[rel=next]').press('Enter');
  }
  await expect(page).toHaveURL(/#view=explore$/);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('1: moves count positions, until one comes again', async ({ app, page }) => {
  await app.open({ view: 'tour' });
  await expect(page.locator('.tour-text')).toContainText('48 moves, repeated 15 times');
  await expect(outcome(page)).toHaveText('This is the start: 1 of the 720 positions.');
  await app.button('Tile 1').click();
  await expect(outcome(page)).toHaveText('2 of the 720 positions, and none of them twice.');
  await page.keyboard.type('rrrrr');
  await expect(outcome(page)).toContainText('Back at the start after 6 moves');
  await app.button('Start again').click();
  await expect(app.editor).toHaveValue('');
  await app.editor.fill('VRL');
  await expect(outcome(page)).toContainText('Move 3 came back to the position after move 1');
  await app.editor.fill('VR?');
  await expect(outcome(page)).toContainText('Line 1, column 3');
  await app.editor.fill(`(${C})^15`);
  await expect(outcome(page)).toContainText('a Hamiltonian cycle');
});

test('1: a move that cannot be made is refused aloud', async ({ app, page }) => {
  await app.open({ view: 'tour' });
  await expect(outcome(page)).toContainText('This is the start');
  await page.keyboard.press('u');
  await expect(page.locator('.toast')).toContainText('cannot be made');
  await app.editor.fill('RU');
  await expect(outcome(page)).toContainText('Move 2 is illegal');
  await expect(page.locator('mark.failing')).toHaveAttribute('data-start', '1');
});

test('2: a move multiplies by a fixed element', async ({ app, page }) => {
  await open(app, 'group');
  const column = (n) => page.locator(`.tour-products td:nth-child(${n})`);
  const elements = ['(21534, 0, 2)', '(21453, 0, 1)', '(45312, 1, 0)'];
  await expect(column(3)).toHaveText(elements);
  await expect(outcome(page)).toContainText('12345');
  await app.button('Move V').click();
  await expect(column(3).first()).toHaveText('(54231, 1, 2)');
  await app.button('Move L').click();
  await expect(outcome(page)).toHaveText(
    'The tiles read 54231 from the blank, which is in row 1 and column 2.',
  );
  await expect(column(2)).toHaveText(elements);
});

test('3: the graph grows with the slider, and with the walk', async ({ app, page }) => {
  await open(app, 'graph');
  await expect(outcome(page)).toContainText('1 + 3 + 6 + 11 = 21 positions');
  await expect(page.locator('.stage .vertex')).toHaveCount(21);
  await page.keyboard.type('vrvr');
  await expect(outcome(page)).toContainText('= 41 positions. Yours is 4 moves away.');
  await slider(page, 'Distance').press('End');
  await expect(outcome(page)).toContainText('157 + 164 + 105 + 35 + 7 + 1 = 720 positions');
  await expect(page.getByRole('img', { name: 'The state graph: 720 states' })).toBeVisible();
});

test('4: the states fold into cosets', async ({ app, page }) => {
  /** How many states are drawn close to each vertex of the quotient. */
  const gathered = () =>
    page.evaluate(() => {
      const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
      const dots = document
        .querySelector('.states')
        .getAttribute('d')
        .match(/M[^h]+/g)
        .map(numbers);
      const sizes = [...document.querySelectorAll('[data-vertex]')].map((vertex) => {
        const [x, y] = numbers(vertex.getAttribute('transform'));
        return dots.filter(([u, v]) => Math.hypot(u - x, v - y) < 16).length;
      });
      return [sizes.length, ...new Set(sizes)];
    });
  await open(app, 'cosets');
  await expect(page.locator('[data-vertex]')).toHaveCount(24);
  expect(await gathered()).not.toEqual([24, 30]);
  await app.button('Fold').click();
  await expect.poll(gathered).toEqual([24, 30]);
  await page.locator('[data-vertex="5"]').hover();
  await expect(page.locator('.fibre')).toHaveAttribute('data-states', '30');
  await app.radio(/K ?1/).check();
  await expect(outcome(page)).toContainText('15 to a coset of K1, make 48 vertices');
  await expect.poll(gathered).toEqual([48, 15]);
  await slider(page, 'Folded').press('Home');
  await expect(app.button('Fold')).toBeVisible();
});

test('5: Table 1 is linked to the quotient, and can be saved', async ({ app, page }) => {
  await open(app, 'table');
  const rows = page.locator('.orbit-panel tbody tr');
  await expect(rows).toHaveCount(24);
  await expect(outcome(page)).toContainText('5 laps of 24 moves visit all 120 permutations');
  await app.button('Go to move 3').click();
  await expect(rows.nth(2)).toHaveAttribute('aria-current', 'true');
  const vertex = await app.button('(12435, 0, 0)').getAttribute('data-vertex');
  await expect(page.locator('.here')).toHaveAttribute('data-at', vertex);
  await app.button('(15342, 0, 0)').click();
  await expect(rows.nth(21)).toHaveAttribute('aria-current', 'true');

  expect(String(await app.download('Save the orbit table', 'Save as CSV'))).toContain('3,V,31254,12435');
  expect(String(await app.download('Save the orbit table', 'Save as LaTeX'))).toContain(
    '24 & R & 53412 & 12345',
  );
  await app.button('Change a letter').click();
  await expect(outcome(page)).toContainText('meets a permutation twice');
  await expect(page.locator('.orbit-panel .error').first()).toBeInViewport();
});

test('5: each row lights the vertex of its ρ, whatever the word', async ({ app, page }) => {
  await open(app, 'table');
  const rows = page.locator('.orbit-panel tbody tr');
  const agree = async (count) => {
    await expect(outcome(page)).toHaveAttribute('aria-busy', 'false');
    await expect(rows).toHaveCount(count);
    const label = async () => {
      const vertex = await page.locator('.here').getAttribute('data-at');
      return page.locator(`[data-vertex="${vertex}"]`).getAttribute('aria-label');
    };
    for (const row of await rows.all()) {
      await row.locator('button').dispatchEvent('click');
      const [rho] = /\(.*\)|\d{5}/.exec(await row.locator('td').last().textContent());
      await expect.poll(label).toContain(rho);
    }
  };
  await app.button('Change a letter').click();
  await expect(outcome(page)).toContainText('Rows 4 and 12 have the same ρ');
  await agree(24);
  await app.editor.fill('RVLVRRV');
  await agree(7);
  await page.getByRole('checkbox', { name: 'σ alone' }).uncheck();
  await expect(rows.first()).toContainText('(');
  await agree(7);
});

test('5: a word that goes out and back has no two rows alike, and is told so', async ({ app, page }) => {
  await open(app, 'table', { word: 'LR' });
  await expect(page.locator('.orbit-panel .caption')).toContainText('All differ');
  await expect(outcome(page)).toContainText(/^No two rows have the same ρ, but .* straight back/);
});

test('6: each lap moves to another row, and Table 2 is computed', async ({ app, page }) => {
  await open(app, 'lift');
  await expect(outcome(page)).toContainText('30 / 15 = 2 cycles of 360 states');
  await expect(page.getByRole('note')).toHaveText(/Row 2 of Table 2 lifts to 6 cycles; the paper prints 2/);
  await app.button('One more lap').click();
  await expect(page).toHaveURL(/at=24$/);
  await expect(app.button('Play')).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.button('One more lap').click();
  await expect(app.counter).toHaveValue('48');
  await app.radio('row 2').check();
  await expect(outcome(page)).toContainText('30 / 5 = 6 cycles of 120 states');
  await expect(app.counter).toHaveValue('0');
  await app.radio('Rings').check();
  await expect(page.locator('.cover-panel')).toContainText('6 cycles of 120 states');
});

test('7: the splice gives Theorem 1, or a cycle', async ({ app, page }) => {
  await open(app, 'splice');
  await expect(outcome(page)).toHaveText(/2 edges out and 1 in. This is a Hamiltonian path through all 720/);
  await expect(page.locator('.tour-edges').last()).toHaveText('(21534, 0, 2) L (12453, 0, 1)');
  await expect(page.getByRole('note')).toHaveText([/7 Rs and 5 Ls.*counts 5 and 7/, /g1 is 45312/]);
  const ring = page.locator('.cycle path').first();
  await expect(page.locator('.added').first()).toBeAttached();
  const apart = await ring.getAttribute('d');
  await app.button('Merge the rings').click();
  await expect(ring).not.toHaveAttribute('d', apart);
  await app.radio('Into a cycle').check();
  await expect(outcome(page)).toHaveText(/8 edges out and 8 in. This is a Hamiltonian cycle/);
  for (const row of ['row 2', 'Table 2, row 1', 'row 3']) {
    await app.radio(row).check();
    await expect(outcome(page)).toHaveText(row.endsWith('1') ? /From 2.*n cycle/ : /From 6.*n cycle/);
  }
  await expect(outcome(page)).toHaveAttribute('aria-busy', 'false');
  await page.getByRole('link', { name: 'Open the spliced word in Check' }).click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'hamiltonian-cycle');
});

test('8: the paper’s word is one of 45 classes', async ({ app, page }) => {
  await open(app, 'cycle');
  await expect(page.locator('.tour-text')).toContainText('3,056 words, in 105 classes');
  await expect(outcome(page)).toContainText('15 / 15 = 1 cycle of 720 states');
  await app.button('5 cycles (24)').click();
  await expect(outcome(page)).toContainText('15 / 3 = 5 cycles of 144 states');
  await app.button('1 cycle (45)').click();
  await app.button('1 cycle (1 of 45)').click();
  await expect(app.button('1 cycle (2 of 45)')).toBeVisible();
  await expect(outcome(page)).toContainText('a Hamiltonian cycle');
  await app.button('The paper’s word').click();
  await expect(app.editor).toHaveValue(C);
});

test('9: no word of 24 moves lifts to one cycle', async ({ app, page }) => {
  await open(app, 'parity');
  const rows = page.locator('.tour-orders tbody tr');
  await expect(rows.nth(0)).toHaveText(/30\s*24\s*× rules it out/);
  await expect(rows.nth(1)).toHaveText(/15\s*48\s*allows it/);
  const cycles = [];
  for (let word = 1; word <= 40; word++) {
    await expect(slider(page, 'Word')).toHaveAttribute('aria-valuetext', `${word} of 40`);
    await expect(outcome(page)).toHaveAttribute('aria-busy', 'false');
    cycles.push(await outcome(page).locator('b').textContent());
    await slider(page, 'Word').press('ArrowRight');
  }
  expect(cycles).toEqual([...Array(16).fill('2 cycles'), ...Array(24).fill('6 cycles')]);
});

test('10: other boards are searched, and may have no cycle', async ({ app, page }) => {
  await open(app, 'boards');
  await expect(outcome(page)).toContainText('720 moves, repeated 28 times');
  await app.button('2 × 5 cylinder').click();
  await expect(outcome(page)).toContainText('51,840 moves, repeated 70 times');
  await app.button('Find another').click();
  await expect(page).toHaveURL(/seed=1/);
  await expect(outcome(page)).toContainText('all 3,628,800 states');
  await app.button('3 × 3 flat').click();
  await expect(outcome(page)).toHaveText('There is no Hamiltonian cycle through the 181,440 states.');
  await expect(page.getByRole('region', { name: 'Why not' })).toContainText('100,800');
});

test('the address holds the step and its changes, and Back undoes them', async ({ app, page }) => {
  await open(app, 'lift');
  await app.radio('row 3').check();
  await expect(page).toHaveURL(/word=LLLLL/);
  await page.reload();
  await expect(outcome(page)).toContainText('6 cycles');

  // Left while it plays, a step keeps its playhead to itself.
  await app.button('Play').click();
  await expect(app.counter).not.toHaveValue('0');
  await page.locator('[rel=next]').click();
  await expect(outcome(page)).toContainText('From 2 cycles');
  await expect(page).toHaveURL(/#view=tour&stop=splice$/);
  await page.goBack();
  await expect(app.radio('row 3')).toBeChecked();
  await page.goBack();
  await expect(app.radio('ss′')).toBeChecked();
  await page.goForward();
  await page.goForward();
  await expect(title(page)).toHaveText('Splice the cycles');
  await page.getByRole('link', { name: '6 Lift' }).click();
  await expect(app.radio('row 3')).toBeChecked();
});

test('a broken link gives an error and a working step', async ({ app, page }) => {
  await open(app, 'nowhere');
  await expect(page.locator('.notice')).toContainText('“nowhere”');
  await expect(title(page)).toHaveText(TITLES[0]);
  for (const [stop, link, mend] of [
    ['cosets', { subgroup: '(1,9)' }, app.radio(/K ?0/)],
    ['splice', { word: 'R?' }, app.radio('ss′')],
    ['boards', { board: 'sphere' }, app.button('2 × 3 cylinder')],
  ]) {
    await open(app, stop, link);
    await expect(page.locator(`[data-stop=${stop}] .tour-outcome .error`)).toBeVisible();
    await mend.click();
    await expect(outcome(page)).toContainText('720 states');
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('works by touch, and starts each step at its title', async ({ app, page }) => {
    await app.open({ view: 'tour' });
    await app.button('Tile 3').tap();
    await expect(app.editor).toHaveValue('V');
    await page.locator('[rel=next]').tap();
    await expect(title(page)).toHaveText(TITLES[1]);
    await expect(title(page)).toBeInViewport();
    await page.getByRole('link', { name: '4 Cosets' }).tap();
    await app.button('Fold').tap();
    await page.locator('[data-vertex="3"]').tap();
    await expect(page.locator('.fibre')).toHaveAttribute('data-states', '30');
  });
});
