// Every action that replaces text is undone by Ctrl+Z, and by Back.
import { C, expect, test } from './site';

const WORD = 'Move word';
const START = '1 2 3/4 5 6/0 7 8';
const press = (name) => (app) => app.button(name).first().click();

/** A link, the box of its text and the text, and something that replaces it. */
const ACTIONS = {
  'an example': [{ word: 'R^6' }, WORD, 'R^6', press('Theorem 1')],
  Clear: [{ view: 'check' }, WORD, C, press('Clear')],
  'a paste': [{ word: 'R^6' }, WORD, 'R^6', (app) => app.editor.fill('V^2')],
  'another board, after an example': [{ view: 'explore' }, WORD, C, (app) => app.radio('Flat').check()],
  Find: [{ view: 'explore', step: 'cycle', mode: 'find', word: 'LV' }, WORD, 'LV', press('Find')],
  'a tile click': [{ view: 'solve', position: START }, 'Position', START, press('Tile 7')],
  Scramble: [{ view: 'solve', position: START }, 'Position', START, press('Scramble')],
};

for (const [name, [link, label, text, act]] of Object.entries(ACTIONS)) {
  test(`${name} is undone, redone, and undone by Back`, async ({ app, page }) => {
    const box = page.getByRole('textbox', { name: label, exact: true });
    await app.open(link);
    const address = page.url();
    await act(app);
    await expect(box).not.toHaveValue(text);
    await expect(page).not.toHaveURL(address);
    const after = await box.inputValue();
    await page.goBack();
    await expect(box).toHaveValue(text);
    await page.goForward();
    await expect(box).toHaveValue(after);
    await page.keyboard.press('Control+z');
    await expect(box).toHaveValue(text);
    await page.keyboard.press('Control+Shift+z');
    await expect(box).toHaveValue(after);
  });
}

test('a run of typing is one step, and so is what replaced it', async ({ app, page }) => {
  await app.open({ word: 'R^6' });
  await app.editor.press('End');
  // A slow machine would pause between keys for long enough to end the run.
  await page.evaluate(() => {
    for (const letter of ' VLV') document.execCommand('insertText', false, letter);
  });
  await app.button('Clear').click();
  await app.editor.press('Control+z');
  await expect(app.editor).toHaveValue('R^6 VLV');
  await app.editor.press('Control+z');
  await expect(app.editor).toHaveValue('R^6');
  await app.editor.press('Control+z');
  await expect(page.locator('.toast')).toHaveText('Nothing to undo');
});

test('undoing stays in the view on show, and leaves other views’ texts alone', async ({ app, page }) => {
  await app.open({ word: 'R^6' });
  await app.button('Clear').click();
  await page.getByRole('link', { name: 'Solve' }).click();
  await app.button('Reset').click();
  await expect(page.locator('#solvability')).toContainText('Solved.');
  await page.getByRole('link', { name: 'Explore' }).click();
  await expect(app.editor).toHaveValue('');
  await page.keyboard.press('Control+z');
  await expect(app.editor).toHaveValue('R^6');
  await expect(page).toHaveURL(/view=explore/);
});

test('a draft of generators outlasts its step', async ({ app, page }) => {
  await app.open({ view: 'explore', step: 'subgroup' });
  await page.getByLabel('Generators').fill('((1,2');
  await app.button(/^Next: a cycle/).click();
  await page.goBack();
  await expect(page.getByLabel('Generators')).toHaveValue('((1,2');
});
