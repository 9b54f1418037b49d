import { expect, test, violations } from './site';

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
  expect(await violations(page)).toEqual([]);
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
  await open(app, 'cycle:1000001');
  await expect(page.getByRole('alert')).toContainText('1,000,000 vertices');
});

test('a dropped file of several graphs is paged through', async ({ app, page }) => {
  await open(app, 'heawood');
  await compression(page, '7');
  await app.drop('.graph-ring', 'three.g6', '>>graph6<<C~\r\nIheA@GUAo\r\nBw\r\n');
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

  await open(app, 'gp:5003,2', { 'graph-seconds': 1 });
  await compression(page, /^0-\d+$/);
  await app.button('Search for 6 seconds').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByLabel('Famous graph').selectOption('nauru');
  await compression(page, '4');
});

test('a dropped file says how it was read, and its link reads it so again', async ({ app, page }) => {
  const petersen = '10 15\n2 5 6\n1 3 7\n2 4 8\n3 5 9\n1 4 10\n1 8 9\n2 9 10\n3 6 10\n4 6 7\n5 7 8\n';
  const tetrahedron = [4, 2, 3, 4, 0, 1, 4, 3, 0, 1, 2, 4, 0, 1, 3, 2, 0];
  await open(app, 'heawood');
  for (const [name, contents, reading, value] of [
    ['petersen.graph', petersen, 'METIS: 10 vertices and 15 edges', '0'],
    ['k4.pc', [...Buffer.from('>>planar_code<<'), ...tetrahedron], '4 vertices and 6 edges', '4'],
    ['ring.gv', Buffer.from('\ufeffgraph { Łódź -- b -- c -- Łódź }', 'utf16le'), 'DOT: 3 vertices', '3'],
    ['k4.adjlist', '1 2 3 4\n2 3 4\n3 4\n4\n', 'an adjlist: 4 vertices', '4'],
  ]) {
    await app.drop('.graph-ring', name, contents);
    await expect(page.locator('.graph-reading')).toContainText(reading);
    await compression(page, value);
  }
  // Without its extension, this would be three edges with weights.
  await app.drop('.graph-ring', 'cut.adjlist', '1 2 3\n2 3 4\n4 1 3\n');
  await expect(page.getByRole('alert')).toContainText('cut.adjlist could not be opened');
  await open(app, '1 2 3\n2 3 4\n4 1 3');
  await expect(page.locator('.graph-reading')).toContainText('4 vertices and 3 edges');
  await page.getByLabel('Input format').selectOption('adjlist');
  await expect(page).toHaveURL(/input-format=adjlist/);
  await page.reload();
  await expect(page.locator('.graph-reading')).toContainText('an adjlist: 4 vertices and 6 edges');

  await app.drop('.graph-ring', 'photo.png', [0x89, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]);
  await expect(page.getByRole('alert')).toContainText(/photo.png.*binary/);
  await compression(page, '4');
});

test('a digraph is searched along its arcs, and drawn with arrows', async ({ app, page }) => {
  const arrows = marks(page, 'ring').locator('.area:not(.ink-wash)');
  await open(app, 'digraph { a -> c -> b -> d -> a; a -> b }');
  await expect(page.locator('.graph-reading')).toContainText('4 vertices and 5 arcs');
  await expect(page.locator('[data-status=found]')).toContainText('a → c → b → d → a');
  await expect(arrows.first()).toBeAttached();

  await open(app, 'a b\nb c\na c');
  await compression(page, '3');
  await page.getByLabel('Edges are arcs').check();
  await expect(page.locator('[data-status=none]')).toContainText('No Hamiltonian cycle');
  await expect(arrows).toHaveCount(3);
  expect(JSON.parse(String(await app.download('Certificate'))).space.directed).toBe(true);
});

test('a "none" rings the vertices that are to blame, in the saved figure too', async ({ app, page }) => {
  // The larger colour class, and then the cut vertex of a bow tie.
  for (const [graph, ringed] of [
    ['herschel', 6],
    ['a b\nb c\nc a\nc d\nd e\ne c', 1],
  ]) {
    await open(app, graph);
    const rings = async () => (await page.locator('.ink-red').getAttribute('d')).match(/M/g).length;
    await expect.poll(rings).toBe(ringed);
  }
  expect(String(await app.download('Save the ring picture', 'Save as SVG'))).toContain('#B81441');
});

test('the search of a graph can be cancelled, and begun again', async ({ app, page }) => {
  await open(app, 'gp:1001,2', { 'graph-seconds': 3600 });
  await expect(page.locator('.graph-reading')).toContainText('2,002 vertices');
  await app.button('Cancel').click();
  await app.button('Search again').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
});
