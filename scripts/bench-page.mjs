// Measures the built site in Chromium: cold visits, the cost of a frame in playback and scrubbing, and the wait for Find.
import { chromium } from '@playwright/test';
import { serveSite } from './serve.mjs';

const site = await serveSite(process.env.SITE ?? 'dist');
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
const button = (name) => page.getByRole('button', { name, exact: true });

async function metrics() {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
}

/** Runs `work` and counts the frames drawn meanwhile, with the longest wait between two. */
async function frames(work) {
  await page.evaluate(() => {
    const times = [];
    const tick = (now) => times === window.times && times.push(now) && requestAnimationFrame(tick);
    window.times = times;
    requestAnimationFrame(tick);
  });
  await work();
  const times = await page.evaluate(() => window.times);
  const longest = Math.max(...times.slice(1).map((time, i) => time - times[i]));
  return { count: times.length, rate: (1000 * (times.length - 1)) / (times.at(-1) - times[0]), longest };
}

async function playback(name) {
  for (const speed of ['4', '60']) {
    await page.getByLabel('Speed').selectOption(speed);
    await button('Go to the start').click();
    await button('Play').click();
    const before = await metrics();
    const { count, rate } = await frames(() => page.waitForTimeout(4000));
    const after = await metrics();
    const each = (metric) => ((after[metric] - before[metric]) / count).toFixed(2);
    console.log(
      `${name} at ${speed} moves/s: ${rate.toFixed(0)} frames/s; a frame takes ${each('ScriptDuration')} ms of script, ${each('TaskDuration')} ms in all`,
    );
  }
}

/** The seconds from pressing Find to the verdict. */
async function find() {
  const began = performance.now();
  await page.getByRole('button', { name: /^Find( another)?$/ }).click();
  await page.waitForSelector('[data-status=found]');
  await page.waitForSelector('#verdict[aria-busy=false][data-verdict=hamiltonian-cycle]');
  return (performance.now() - began) / 1000;
}

async function openFind(board) {
  await page.goto(`${site.url}#view=explore&step=cycle&mode=find&by=quotient&board=${board}`);
  await page.waitForTimeout(1500);
}

/** The ms from a visit with empty caches to the first frame that has a verdict and this picture. */
async function coldVisit(address, picture) {
  const context = await browser.newContext({ viewport: page.viewportSize(), serviceWorkers: 'block' });
  const visitor = await context.newPage();
  await visitor.addInitScript((picture) => {
    window.shown = new Promise((resolve) => {
      const ready = () => document.querySelector('#verdict.good') && document.querySelector(picture);
      const look = () => (ready() ? resolve(performance.now()) : requestAnimationFrame(look));
      look();
    });
  }, picture);
  await visitor.goto(address);
  const time = await visitor.evaluate(() => window.shown);
  await context.close();
  return time;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Drags the top band from end to end, so that every band, mark and piece changes in every frame. */
async function scrub(name) {
  const { x, y, width, height } = await page.locator('[data-level] .band-bed').first().boundingBox();
  await page.mouse.move(x, y + height / 2);
  await page.mouse.down();
  const before = await metrics();
  const steps = 240;
  const { count, rate, longest } = await frames(() => page.mouse.move(x + width, y + height / 2, { steps }));
  const after = await metrics();
  await page.mouse.up();
  const each = ((after.TaskDuration - before.TaskDuration) / steps).toFixed(2);
  console.log(
    `Scrubbing ${name}: ${rate.toFixed(0)} frames/s, ${count} for ${steps} steps; a step takes ${each} ms; longest frame ${longest.toFixed(0)} ms`,
  );
}

/** Opens one of Check's towers, and gives its link. */
async function openTower(name) {
  await page.goto(`${site.url}#view=check`);
  await page.locator('.picker-button button').click();
  await button(name).click();
  await page.waitForSelector('.level-panel svg.picture');
  await page.waitForURL(/word=/);
  return page.url();
}

const fifteen = await openTower('The 15-puzzle');
const [paper, tower] = [[], []];
for (let visit = 0; visit < 9; visit++) {
  paper.push(await coldVisit(`${site.url}#view=check`, '.quotient-panel [data-vertex]'));
  tower.push(await coldVisit(fifteen, '[data-level]'));
}
console.log(
  `A cold visit: Theorem 2 ${median(paper).toFixed(0)} ms, the 15-puzzle ${median(tower).toFixed(0)} ms; ratio ${(median(tower) / median(paper)).toFixed(2)}`,
);
await scrub('the 15-puzzle');
await openTower("Rubik's cube");
await scrub('Rubik’s cube');

await page.goto(site.url);
await page.waitForSelector('.quotient-panel [data-vertex]');
await playback('cylinder:2x3');

await openFind('cylinder:2x4');
await find();
await page.getByRole('link', { name: 'Check' }).click();
await page.waitForTimeout(2000);
await playback('cylinder:2x4');

await openTower('The 4 × 4 × 4 cube');
await playback('cube:4');

await openFind('cylinder:2x5');
const seconds = [];
const { longest } = await frames(async () => {
  for (let seed = 0; seed < 9; seed++) seconds.push(await find());
});
const [first, sorted] = [seconds[0], seconds.toSorted((a, b) => a - b)];
console.log(
  `Find on cylinder:2x5: first ${first.toFixed(2)} s, median ${sorted[4].toFixed(2)} s, worst ${sorted[8].toFixed(2)} s; longest frame ${longest.toFixed(0)} ms`,
);

await browser.close();
site.close();
