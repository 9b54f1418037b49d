import puppeteer from 'puppeteer-core';
import { serveSite } from '../scripts/serve.mjs';
import { firstScreen } from '../scripts/size.mjs';
import { expect, SITE, test } from './site';

test('the first screen loads no file that its budget leaves out', async ({ page }) => {
  const asked = new Set();
  const site = await serveSite(SITE, (path, bytes) => asked.add(path) && bytes);
  await page.goto(site.url);
  await expect(page.locator('[data-vertex]')).toHaveCount(24);
  site.close();
  expect([...asked].sort()).toEqual(firstScreen(SITE).sort());
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('works offline after one visit, and picks up a new version', async ({ page }) => {
    let version = 'old';
    const site = await serveSite(SITE, (path, bytes) => {
      if (path === 'index.html') return String(bytes).replace('<html', `<html data-version="${version}"`);
      return path === 'offline.js' ? String(bytes).replace('"version":"', `"version":"${version}`) : bytes;
    });
    const stored = () =>
      page.evaluate(async () => navigator.serviceWorker.controller && (await caches.keys()).join());
    await page.goto(site.url);
    await expect.poll(stored).toContain(' old');

    version = 'new';
    await page.evaluate(() => {
      navigator.serviceWorker.oncontrollerchange = () => sessionStorage.setItem('updated', 'yes');
    });
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect.poll(() => page.evaluate(() => sessionStorage.getItem('updated'))).toBe('yes');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-version', 'new');

    site.close();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-version', 'new');
    await expect(page.locator('#verdict')).toHaveAttribute('data-repeated', 'cycle-cover');
    // A view that was never opened online.
    await page.goto(`${site.url}#view=explore&step=subgroup`);
    await expect(page.getByRole('button', { name: /^Order 15/ })).toBeVisible();
  });

  test('a failed update costs no good copy, and the newest copy is served first', async ({ page }) => {
    let version = 'one';
    const site = await serveSite(SITE, (path, bytes) => {
      if (path === 'icon.svg') return `${bytes}<!-- ${version} -->`;
      if (path !== 'offline.js') return bytes;
      const files = version === 'broken' ? '"files":["missing",' : '"files":[';
      return String(bytes)
        .replace(/"version":"\w+"/, `"version":"${version}"`)
        .replace('"files":[', files);
    });
    const stored = () =>
      page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').pop()));
    /** Waits until the next version has taken over, or has failed to. */
    const update = (next) => {
      version = next;
      return page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => {
          installing.onstatechange = () => /activated|redundant/.test(installing.state) && resolve();
        });
      });
    };
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await update('broken');
    expect(await stored()).toEqual(['one']);

    // As an update that was cut off leaves it.
    await page.evaluate(
      async () => void (await caches.open((await caches.keys())[0].replace(/one$/, 'empty'))),
    );
    await update('two');
    expect(await stored()).toEqual(['one', 'two']);
    site.close();
    expect(await page.evaluate(async () => (await fetch('icon.svg')).text())).toContain('<!-- two -->');
  });
});

test('works in Firefox', async ({ site }) => {
  test.skip(!process.env.FIREFOX, 'no Firefox was found; set FIREFOX to its path');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const text = (selector) => () => page.$eval(selector, (element) => element.textContent).catch(() => '');
    const go = (hash) => page.evaluate((hash) => location.assign(`#${hash}`), hash);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(site);
    await expect.poll(text('#verdict')).toContain('Repeated 15 times');
    await page.click('[aria-label="Step forward"]');
    await expect.poll(text('.state-name')).toBe('(45312, 1, 0)');

    await page.click('.picker-button button');
    await (await page.waitForSelector('[aria-label="The 15-puzzle"]')).click();
    await expect.poll(text('#verdict')).toContain('all 10,461,394,944,000 states');
    await (await page.waitForSelector('[data-level="1"] .band-bed')).click();
    await expect.poll(text('.tower-status')).toMatch(/^w1 is at [1-9][\d,]+ of /);

    await go('view=explore&step=cycle&mode=find&board=cylinder:2x4');
    // The controls settle once the space is known.
    await expect.poll(text('#verdict')).toContain('20,160 states to visit');
    await (await page.waitForSelector('.controls .primary')).click();
    await expect.poll(text('#verdict')).toContain('Hamiltonian cycle through all 20,160 states');

    await go('board=flat:2x3&edit=draw&found=1');
    await expect.poll(text('#verdict')).toContain('no Hamiltonian cycle through the 360 states');
    for (const cell of [1, 4]) await page.click(`[aria-label="Cell ${cell}"]`);
    await expect.poll(text('#verdict')).toContain('all 30 states');

    await go('group=star:6&start=1,1,1,0,0,0');
    await expect.poll(text('.code-panel')).toContain('20 arrangements');

    await go('view=explore&step=where&group=skewb&found=1&position=R U B');
    await expect.poll(text('.next-moves')).toContain('Make these moves next');

    await go('view=explore&graph=herschel');
    await page.waitForSelector('.marks .ink-red');

    await go('view=tour&stop=cosets');
    await expect.poll(text('main')).toContain('make 24 vertices');

    await go('view=solve&position=867254301');
    await expect.poll(text('main')).toContain('Solvable in 31 moves, and no fewer');
  } finally {
    await browser.close();
  }
});
