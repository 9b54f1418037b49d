// What the browser tests share. A test fails if the page throws, or asks for anything outside its folder.
import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serveSite } from '../scripts/serve.mjs';
import { delayWorkers } from './lag';

export { expect };

export const SITE = process.env.SITE ?? 'dist';
export const C = 'RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What axe finds. Its newer mode opens a page of its own for each run, and only frames need that. */
export async function violations(page, rules?: string[]) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/** Drags a finger from the middle of `target`, so that the browser decides whether the page scrolls. */
export async function swipe(page, target, right, down) {
  const box = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) => ({
    x: box.x + box.width / 2 + share * right,
    y: box.y + box.height / 2 + share * down,
  });
  await touch('touchStart', at(0));
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) await touch('touchMove', at(share));
  await touch('touchEnd');
  await devtools.detach();
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite(SITE);
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, use) => {
    const lag = { most: Number(process.env.LAG ?? 0), seed: 20_000_003 * Number(process.env.LAG_SEED ?? 1) };
    await page.addInitScript(delayWorkers, lag);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (!request.url().startsWith(site) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
    const settled = () => expect(page.locator('#verdict')).toHaveAttribute('aria-busy', 'false');
    /** Goes to a link, given as its parameters or as the text after #. */
    const go = (link) => {
      const pairs = () => Object.entries(link).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
      return page.goto(`${site}#${typeof link === 'string' ? link : pairs().join('&')}`);
    };
    await use({
      faults,
      button,
      settled,
      editor: page.getByRole('textbox', { name: 'Move word' }),
      verdict: page.locator('#verdict'),
      state: page.locator('.state-name'),
      counter: page.getByLabel('Go to move', { exact: true }),
      radio: (name) => page.getByRole('radio', { name, exact: true }),
      go,
      /** Opens one of the picker's examples. */
      async example(name) {
        await page.locator('.picker-button button').click();
        await button(name).click();
      },
      /** Drops a file on an element. */
      async drop(selector, name, contents) {
        const dataTransfer = await page.evaluateHandle(
          ([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([Uint8Array.from(bytes)], name));
            return transfer;
          },
          [name, [...Buffer.from(contents)]],
        );
        await page.locator(selector).dispatchEvent('drop', { dataTransfer });
      },
      /** Goes to a link, by default that of Theorem 2, and waits for its verdict. */
      async open(link = { view: 'check' }) {
        await go(link);
        await expect(page.locator('main > *').first()).toBeVisible();
        if (await page.locator('.word-bar').count()) await settled();
      },
      /** Presses these buttons in turn, and gives the file that the last one downloads. */
      async download(...names) {
        const started = page.waitForEvent('download');
        for (const name of names) await button(name).click();
        return readFile(await (await started).path());
      },
    });
    expect(faults).toEqual([]);
  },
});
