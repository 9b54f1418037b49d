import { expect, PHONE, test, violations } from './site';

const SS = 'VLVRVLVRVRVLVLVRVLVRVRVR';

/** Each screen's link, and something that is there once it is complete. */
const SCREENS = [
  ['', '[data-vertex]'],
  ['word=RV?&at=x', 'mark.fault'],
  ['view=explore&group=Group((1,2),(1,2,3,4,5))', '.offer'],
  ['view=explore&step=subgroup&voltages=1', '.choices button'],
  ['view=explore&step=cycle', '.gallery button'],
  ['view=explore&step=cycle&mode=draw&word=LV', '[data-prospect]'],
  ['view=explore&step=cycle&mode=find&board=torus:3x3', '.dial'],
  ['view=explore&step=lift&at=3', '.lcf'],
  [`view=explore&step=splice&spliced-from=${SS}&word=(${SS})^15[:-1]`, '.scroller td'],
  ['view=explore&step=where&position=3 0 1/5 2 4', '.filmstrip'],
  ['view=explore&step=where&group=cube:2&word=R&position=R U', '.filmstrip .cube'],
  ['view=explore&step=where&group=cube:3&word=R&copying=1&position=R', '.next-moves li'],
  ['view=explore&graph=herschel', '.marks .ink-red'],
  ['board=flat:3x3&edit=draw&found=1', '.well.blamed'],
  ['group=star:6&start=1,1,1,0,0,0&edit=paint', '.code'],
  ['view=solve&position=1 2 3/4 0 6/7 5 8', '.puzzle'],
  ['view=tour', 'svg.picture'],
  ['view=tour&stop=group', '.reading'],
  ['view=tour&stop=graph', '.vertex'],
  ['view=tour&stop=cosets&fold=100', '[data-vertex]'],
  ['view=tour&stop=table&at=3', '.orbit-panel td'],
  ['view=tour&stop=lift', '[data-vertex]'],
  ['view=tour&stop=splice&into=cycle', '.added'],
  ['view=tour&stop=cycle', '[data-vertex]'],
  ['view=tour&stop=parity', '.axes'],
  ['view=tour&stop=boards&board=torus:3x3', '.tour-outcome b'],
  ['view=tour&stop=tower', '.ring-states'],
  ['view=tour&stop=fifteen&level=3&tower-zoom=2', '[data-level]'],
  ['board=flat:4x4&word=w0 = DRRDLLDRRRUUULLL;w1 = w0^15;w2 = w1[:200]', '.proof'],
  ["group=cube:3&word=w0 = R U;w1 = w0^105;w2 = w1[:150] w1[9:150]'", '.collision .cube'],
];

/** The rules that a theme or a width can break. */
const OF_LOOKS = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable', 'button-name'];

async function expectAccessible(page) {
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await violations(page)).toEqual([]);
  expect(await width()).toBe(1280);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE.viewport);
  expect(await violations(page, OF_LOOKS)).toEqual([]);
  expect(await width()).toBe(390);
}

test.describe('axe finds nothing and nothing overflows, light at 1280 px and dark at 390 px', () => {
  test.use({ hasTouch: true });

  for (const [link, ready] of SCREENS) {
    test(`#${link}`, async ({ app, page }) => {
      await app.open(link);
      await expect(page.locator(ready).first()).toBeVisible();
      await expectAccessible(page);
    });
  }

  test('the picker', async ({ app, page }) => {
    await app.open();
    await app.button('2 × 3 cylinder').click();
    await expect(page.locator('.thumbnail')).toHaveCount(70);
    await expectAccessible(page);
  });
});

/** Presses Tab until the control with this name has the focus. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
    );
    if (name.test(focused)) return;
  }
  throw new Error(`Tab never reaches ${name}`);
}

test('works by keyboard alone', async ({ app, page }) => {
  const press = async (name, key = 'Enter') => {
    await tabTo(page, name);
    await page.keyboard.press(key);
  };
  await app.open();
  await press(/^Clear$/);
  await press(/^Tile 3$/);
  await expect(app.editor).toHaveValue('V');
  await page.keyboard.press('ArrowRight');
  await expect(app.editor).toHaveValue('VR');

  await press(/^\(\d{5}, 0, 0\)$/, 'ArrowRight');
  await expect(page.locator('.pointed')).toHaveAttribute('data-at', '1');
  await expect(page.locator('.fibre')).toHaveAttribute('data-states', '30');
  await press(/^Zoom in$/);
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/quotient-zoom=2_-30_0/);
  await press(/^Position in the walk$/, 'Home');
  await expect(app.state).toHaveText('(12345, 0, 0)');

  await press(/^Explore$/);
  await expect(page.locator('.steps')).toBeVisible();
  await press(/^3Cycle/);
  await expect(page.locator('.gallery button')).toHaveCount(4);
  await press(/^#1 2 cycles$/);
  await expect(app.verdict).toHaveAttribute('data-repeated', 'cycle-cover');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('works by touch', async ({ app, page }) => {
    await app.open({ word: '' });
    await app.button('Tile 2').tap();
    await expect(app.editor).toHaveValue('L');
    await app.settled();
    await page.locator('[data-vertex="3"]').tap();
    await expect(page.locator('.fibre')).toHaveAttribute('data-states', '30');
    await app.button('Classes').tap();
    await app.button(/lifts to 2 cycles/).tap();
    await app.settled();
    await app.button('Step forward').tap();
    await expect(app.counter).toHaveValue('1');
  });
});

test('with reduced motion, a move is a jump', async ({ app, page }) => {
  const placesOfTile1 = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page
      .locator('.grid .tile')
      .first()
      .evaluate((tile) => {
        window.watcher?.disconnect();
        window.places = [];
        window.watcher = new MutationObserver(() => window.places.push(tile.getAttribute('transform')));
        window.watcher.observe(tile, { attributeFilter: ['transform'] });
      });
    await app.button(reducedMotion === 'reduce' ? 'Step back' : 'Step forward').click();
    const end = `translate(${reducedMotion === 'reduce' ? 100 : 0}.0 0.0)`;
    await expect(page.locator('.grid .tile').first()).toHaveAttribute('transform', end);
    return page.evaluate(() => window.places);
  };
  await app.open();
  await placesOfTile1('no-preference');
  expect(await placesOfTile1('reduce')).toEqual(['translate(100.0 0.0)']);
});
