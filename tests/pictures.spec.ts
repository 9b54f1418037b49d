// The pictures teach, and agree with the words beside them.
import { C, expect, test } from './site';

const SS = 'VLVRVLVRVRVL VLVRVLVRVRVR';

const styleOf = (locator, name) =>
  locator.evaluateAll((all, name) => all.map((one) => getComputedStyle(one)[name]), name);

test('the cycle on the quotient is one solid stroke, and the other edges recede', async ({ app, page }) => {
  await app.open({ word: SS });
  const used = page.locator('.still .used .edge');
  await expect(used).toHaveCount(24);
  expect(new Set(await styleOf(used, 'strokeDasharray'))).toEqual(new Set(['none']));
  expect(new Set(await styleOf(used, 'stroke')).size).toBe(1);
  const widths = async (locator) => (await styleOf(locator, 'strokeWidth')).map(Number.parseFloat);
  expect(Math.min(...(await widths(used)))).toBeGreaterThan(
    3 * Math.max(...(await widths(page.locator('.unused .edge')))),
  );
});

test('a colour is a cycle, and never a letter', async ({ app, page }) => {
  await app.open({ word: SS });
  const cycles = await styleOf(page.locator('.cycle'), 'stroke');
  expect(new Set(cycles).size).toBe(2);
  expect((await styleOf(page.locator('.still .used .edge'), 'stroke'))[0]).toBe(cycles[0]);
  const letters = new Set(await styleOf(page.locator('.unused .edge'), 'stroke'));
  expect(letters.size).toBe(1);
  expect(cycles).not.toContain([...letters][0]);
});

test('the labels of K₁’s quotient wait to be asked for', async ({ app, page }) => {
  await app.open({ word: C });
  const labels = page.locator('.quotient-panel .vertex rect');
  await expect(page.locator('[data-vertex]')).toHaveCount(48);
  await expect(labels).toHaveCount(0);
  await page.locator('[data-vertex="5"]').hover();
  await expect(labels).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'Labels' }).check();
  await expect(labels).toHaveCount(48);
  await expect(page).toHaveURL(/labels=1/);
});

test('one lap’s chords are bold, and the next lap’s are the same, turned', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open({ word: C });
  const lap = page.locator('.chords.lap');
  /** Each chord's ends, as places round the ring of 720, less the lap's first. */
  const chords = async (number) => {
    await app.counter.fill(String(48 * number + 5));
    await expect(lap).toHaveAttribute('data-lap', String(number));
    const place = (x, y) => (Math.round((360 * Math.atan2(x, -y)) / Math.PI) - 48 * number + 1440) % 720;
    const ends = (await lap.getAttribute('d')).matchAll(/M(\S+) (\S+)Q\S+ \S+ (\S+) ([^M]+)/g);
    return [...ends].map(([, x, y, u, v]) => String([place(x, y), place(u, v)].sort())).sort();
  };
  const first = await chords(0);
  expect(first.length).toBeGreaterThan(24);
  expect(await chords(7)).toEqual(first);
  const [[bold], [faint]] = [await styleOf(lap, 'opacity'), await styleOf(page.locator('.faint'), 'opacity')];
  expect(Number(bold)).toBeGreaterThan(4 * faint);
});

test('all five tiles can be read on the cylinder, however it is turned', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const turn of [0, 20, 60, 100]) {
    await app.open({ word: C, turn });
    // Each numeral stands on its own side of the wall, with nothing in front of it.
    const readable = () =>
      page.locator('.surface text').evaluateAll((texts) =>
        texts
          .filter((text) => {
            const { x, y, width, height } = text.getBoundingClientRect();
            const under = document.elementFromPoint(x + width / 2, y + height / 2);
            return under.parentNode === text.parentNode && height > 18;
          })
          .map((text) => text.textContent)
          .sort(),
      );
    await expect.poll(readable).toEqual(['1', '2', '3', '4', '5']);
  }
});

test('the cover of ss′ is two cycles under either subgroup', async ({ app, page }) => {
  await app.open({ word: SS, subgroup: 'K1' });
  await expect(page.locator('.cover-panel .caption')).toContainText('2 cycles of 360 states');
  await expect(page.locator('.cycle')).toHaveCount(2);
});

test('Table 1 is among the examples', async ({ app, page }) => {
  await app.open();
  await app.button('Table 1').click();
  await expect(page.locator('.orbit-panel tbody tr').nth(2)).toHaveText(/3\s*V\s*31254\s*12435/);
  await app.button('Close the table').click();
  await expect(page.locator('.cycle')).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the puzzle, a picture and the playback bar are on screen together', async ({ app, page }) => {
    await app.open({ word: SS });
    const box = (selector) => page.locator(selector).boundingBox();
    for (const picture of ['.quotient-panel .stage', '.cover-panel .stage']) {
      const [puzzle, stage, bar] = [await box('.puzzle-panel'), await box(picture), await box('.playback')];
      expect(puzzle.y).toBeGreaterThanOrEqual(0);
      expect(stage.y).toBeGreaterThanOrEqual(puzzle.y + puzzle.height);
      expect(stage.y + stage.height).toBeLessThanOrEqual(bar.y);
      expect(bar.y + bar.height).toBeLessThanOrEqual(845);
      await page.evaluate(() => scrollTo(0, 9999));
    }
  });

  test('the Classes menu stays on the screen', async ({ app, page }) => {
    await app.open({ word: C });
    await app.button('Classes').tap();
    await expect(app.button(/lifts to/)).toHaveCount(105);
    await expect.poll(async () => (await page.locator('.popover').boundingBox()).x).toBeGreaterThanOrEqual(0);
    const { x, width } = await page.locator('.popover').boundingBox();
    expect(x + width).toBeLessThanOrEqual(390);
  });
});
