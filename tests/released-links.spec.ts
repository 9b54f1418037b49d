// Links made with the first release still show what they showed. Later changes may not edit this file.
import { expect, test } from './site';

const SS = 'VLVRVLVRVRVL VLVRVLVRVRVR';
const LINK_FAULT = /knows no|no value for/;

const verdict = (page) => page.locator('#verdict');
const radio = (page, name) => page.getByRole('radio', { name, exact: true }).first();
const slider = (page, name) => page.getByRole('slider', { name, exact: true });

/** Loads a link afresh, waits for `shown`, and sees that the page took each parameter without complaint. */
async function follow({ app, page }, link, shown) {
  await page.goto('about:blank');
  await app.go(link);
  await shown();
  // A bad value is reported once the view has stayed on show for a moment.
  await page.waitForTimeout(300);
  await expect(page.getByText(LINK_FAULT)).toHaveCount(0);
  const kept = new URLSearchParams(new URL(page.url()).hash.slice(1));
  expect(Object.fromEntries(kept)).toMatchObject(link);
}

const says = (page, text) => () => expect(page.locator('main')).toContainText(text);
const judges = (page, name) => () => expect(verdict(page)).toHaveAttribute('data-verdict', name);

test('a parameter that the page does not take is noticed', async ({ app, page }) => {
  await app.go({ word: 'R', colour: 'red' });
  await expect(page.getByText(LINK_FAULT)).toBeVisible();
});

test('Check: the word and its space', async ({ app, page }) => {
  const group = 'a=(1,2); b=(2,3,4)';
  for (const [link, shown] of [
    [{ word: 'R^6' }, judges(page, 'cycle')],
    [{ board: 'flat:2x2', word: '(RDLU)^3' }, judges(page, 'hamiltonian-cycle')],
    [{ board: 'flat:2x2', letters: 'tile', word: '(LURD)^3' }, judges(page, 'hamiltonian-cycle')],
    [{ group: 'hypercube:3', word: 'p = abac\npp' }, judges(page, 'hamiltonian-cycle')],
    [{ group, directed: '1', word: "b'" }, () => expect(verdict(page)).toContainText(/directed/)],
    [{ group, word: 'a b', at: '2' }, says(page, '2341')],
    [{ group, 'left-to-right': '1', word: 'a b', at: '2' }, says(page, '3142')],
    // Without a word, a link with other parameters is about Theorem 2.
    [{ at: '1' }, () => expect(verdict(page)).toHaveAttribute('data-repeated', 'hamiltonian-cycle')],
  ])
    await follow({ app, page }, link, shown);
});

test('Check: the pictures and the playhead', async ({ app, page }) => {
  const link = {
    word: SS,
    subgroup: 'K0',
    at: '31',
    speed: '8',
    turn: '55',
    layout: 'ring',
    voltages: '1',
    cover: 'sheets',
    chords: '0',
    'quotient-zoom': '2_0_0',
    'cover-zoom': '2_0_0',
  };
  await follow({ app, page }, link, async () => {
    await expect(verdict(page)).toHaveAttribute('data-repeated', 'cycle-cover');
    await expect(page.getByLabel('Go to move', { exact: true })).toHaveValue('31');
    await expect(radio(page, 'Sheets')).toBeChecked();
  });
});

test('Explore', async ({ app, page }) => {
  const spliced = `((${SS})^14 (VLVRVLVRVRVL)^2 (LVRVLVRVRVLVLVRVLVRVRVRV)^15)[:-1]`;
  for (const [link, shown] of [
    [{ board: 'torus:3x3' }, says(page, '362,880')],
    [{ step: 'subgroup', board: 'torus:3x3' }, says(page, '17,280')],
    [{ step: 'cycle', subgroup: 'K0', lifts: '6' }, says(page, '6 cycles')],
    [{ step: 'cycle', mode: 'draw' }, () => expect(radio(page, 'Draw')).toBeChecked()],
    [{ step: 'cycle', mode: 'find' }, () => expect(radio(page, 'Find')).toBeChecked()],
    [{ step: 'lift', word: SS, 'tiles-only': '1' }, says(page, '13524')],
    [{ step: 'splice', word: spliced, 'spliced-from': SS, merged: '0' }, judges(page, 'hamiltonian-path')],
    [
      { step: 'where', position: '1 0 2 / 3 4 5' },
      () => expect(page.locator('[data-remaining]')).toHaveText('719'),
    ],
  ])
    await follow({ app, page }, { view: 'explore', ...link }, shown);
});

test('Tour', async ({ app, page }) => {
  for (const [link, shown] of [
    [{ word: 'RVV' }, says(page, 'Move 3')],
    [{ stop: 'group' }, says(page, '12345')],
    [{ stop: 'graph', radius: '4' }, says(page, '= 41')],
    [
      { stop: 'cosets', subgroup: 'K1', fold: '100' },
      () => expect(slider(page, 'Folded')).toHaveValue('100'),
    ],
    [{ stop: 'table' }, says(page, '13524')],
    [{ stop: 'lift', word: 'LLLLLVLVRRRV LLLVRVRRRRRV' }, says(page, '6 cycles')],
    [{ stop: 'splice', into: 'cycle' }, says(page, '8 edges out')],
    [{ stop: 'cycle' }, says(page, '3,056')],
    [{ stop: 'parity', candidate: '17' }, () => expect(slider(page, 'Word')).toHaveValue('17')],
    [{ stop: 'boards', seed: '1' }, says(page, '20,160')],
  ])
    await follow({ app, page }, { view: 'tour', ...link }, shown);
});

test('Solve', async ({ app, page }) => {
  const eight = { board: 'flat:3x3', position: '8 6 7/2 5 4/3 0 1' };
  const solves = (text) => () => expect(page.locator('#solvability')).toContainText(text);
  for (const [link, shown] of [
    [{ ...eight, census: 'flat:2x3' }, solves('31')],
    [{ ...eight, metric: 'mtm', letters: 'tile' }, solves('20')],
    [{ ...eight, method: 'rows' }, says(page, 'Row 1')],
    [
      { board: 'flat:2x2', position: '1 2/3 0', goal: '0 1/3 2', at: '1' },
      () => expect(page.locator('[data-tiles="1 0 3 2"]').first()).toBeVisible(),
    ],
  ])
    await follow({ app, page }, { view: 'solve', ...link }, shown);
});
