import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './site';

const open = (app, graph: string, link = {}) => app.go({ view: 'explore', graph, ...link });
const compression = (page, value: string | RegExp) =>
  expect(page.locator('[data-compression]')).toHaveAttribute('data-compression', value);
const marks = (page, name: string) => page.locator(`.graph-${name} .marks`);
const box = (page) => page.getByLabel('Or paste or drop your own');

test('a graph shows its ring, its quotient and its ladder', async ({ app, page }) => {
  await open(app, 'knight:8,8');
  await compression(page, '2');
  await expect(marks(page, 'ring')).toHaveAttribute('data-vertices', '64');
  await expect(marks(page, 'quotient')).toHaveAttribute('data-vertices', '32');
  await expect(page.locator('[data-order="4"]')).toContainText(/None.*Parity/);
  await expect(page.locator('[data-order="2"]')).toContainText('Found');
  await page.getByLabel('Labels').check();
  await expect(marks(page, 'ring').locator('text')).toHaveCount(64);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('Graph stands beside the boards and groups, and Back returns to each choice', async ({ app, page }) => {
  await app.open({ view: 'explore' });
  await app.radio('Graph').click();
  await compression(page, '15');
  await page.getByLabel('Famous graph').selectOption('petersen');
  await compression(page, '0');
  await expect(page.getByRole('img', { name: 'A graph on 10 vertices' })).toBeVisible();
  await expect(page.locator('.graph-quotient')).toHaveCount(0);
  await page.reload();
  await compression(page, '0');
  await app.radio('Group').click();
  await expect(app.verdict).toBeVisible();
  await page.goBack();
  await compression(page, '0');
  await page.goBack();
  await compression(page, '15');
});

test('a pasted graph keeps its names, and a faulty one its text', async ({ app, page }) => {
  await open(app, 'heawood', { labels: 1 });
  await box(page).fill('0 1\n1 2\n2\n3 0');
  await app.button('Use').click();
  await expect(page.getByRole('alert')).toContainText(/line 3.*only one end/i);
  await expect(box(page)).toHaveValue('0 1\n1 2\n2\n3 0');
  await compression(page, '7');
  await box(page).fill('a <b>\n<b> c\nc a');
  await app.button('Use').click();
  await compression(page, '3');
  await expect(marks(page, 'ring').getByText('<b>')).toBeVisible();
  await open(app, 'cycle:20001');
  await expect(page.getByRole('alert')).toContainText('20,000 vertices');
});

test('a dropped file of several graphs is paged through', async ({ app, page }) => {
  await open(app, 'heawood');
  await compression(page, '7');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['>>graph6<<C~\r\nIheA@GUAo\r\nBw\r\n'], 'three.g6'));
    return transfer;
  });
  await page.locator('.graph-ring').dispatchEvent('drop', { dataTransfer });
  await compression(page, '4');
  await app.button('Next graph').click();
  await compression(page, '0');
  await page.getByRole('spinbutton').fill('3');
  await page.getByRole('spinbutton').press('Enter');
  await compression(page, '3');
});

test('the certificate, the figures and the graph are saved', async ({ app, page }) => {
  await open(app, 'heawood');
  const certificate = JSON.parse(String(await app.download('Certificate')));
  expect(certificate).toMatchObject({ claim: 'compression', lower: 7, upper: 7, space: { vertices: 14 } });
  expect(String(await app.download('Save the ring picture', 'Save as TikZ'))).toContain('7-fold symmetry');
  expect(String(await app.download('Save the quotient picture', 'Save as SVG'))).toMatch(/^<svg/);
  await page.getByText('Export the graph').click();
  expect(String(await app.download('DIMACS'))).toContain('p edge 14 21');
});

test('an unsettled graph gives its bounds, and a longer search can be left', async ({ app, page }) => {
  await open(app, 'johnson:12,2');
  await compression(page, /^\d+-66$/);
  await expect(page.locator('[data-order="66"]')).toContainText('Undecided');
  // Its group is too large to class, however long the search.
  await expect(page.getByRole('button', { name: /^Search for/ })).toHaveCount(0);

  await open(app, 'gp:101,2', { 'graph-seconds': 1 });
  await compression(page, /^0-\d+$/);
  await app.button('Search for 6 seconds').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByLabel('Famous graph').selectOption('nauru');
  await compression(page, '4');
});
