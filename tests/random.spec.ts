// A seeded reader does things at random, and three rules must hold: what was typed stays until it is replaced on
// purpose, a verdict stands only beside its input, and the link shows another person the same page.
import { whileEngineWaits } from './lag';
import { C, expect, test } from './site';

// RANDOM_SEEDS=50 makes this a fuzzer.
const SEEDS = Number(process.env.RANDOM_SEEDS ?? 1);
const ACTIONS = 24;
const BETWEEN_LINKS = 4;

/** Runs in the page: all that is on show, and whether any of it is still being worked out. */
function shown() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    busy: !!document.querySelector('main [aria-busy=true], main .working'),
    view: all('[aria-current=page], .steps [aria-current] .step-title', (e) => e.textContent),
    texts: all('main textarea, main select', (box) => box.value),
    switches: all('main :checked, main [aria-pressed=true]', (e) => (e.closest('label') ?? e).textContent),
    verdict: all('#verdict > .prose, #solvability', (e) => e.textContent).join(),
    // Beside a text that cannot be read, Solve keeps a dimmed picture of the last that could.
    tiles: all(
      '.puzzle-panel [data-tiles], main:not(:has([data-verdict=error])) .solve-board [data-tiles]',
      (e) => e.dataset.tiles,
    ),
  };
}

/** Presses one of these, if there is any on the page. */
const any = (selector) => async (page, choose) => {
  const controls = await page.locator(selector).all();
  if (controls.length > 0) await choose(controls).click();
};

const type = (label, texts) => async (page, choose) => {
  const text = choose(texts);
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  return text;
};

const inPicker = (act) => async (page, choose) => {
  await page.locator('.picker-button button').click();
  const dialog = page.getByRole('dialog');
  await act(dialog, choose);
  await page.keyboard.press('Escape');
};

const select = (label, values) => async (scope, choose) => {
  const box = scope.getByLabel(label, { exact: true });
  await scope.getByRole('radio').first().waitFor();
  if (await box.count()) await box.selectOption(choose(values));
};

/** `keeps` must leave the text alone. `types` gives the reader's new text, and `replaces` is asked to change it. */
const VIEWS = {
  'Check and Explore': {
    link: { word: 'RV # mine' },
    label: 'Move word',
    types: [type('Move word', ['(RDLU)^3 ', '(LURD)^3 ', `(${C})^15`, 'R^6', 'RV?', 'a b a b a b', 'R^7'])],
    keeps: [
      inPicker((dialog, choose) =>
        dialog
          .getByRole('radio', { name: choose(['Flat', 'Cylinder', 'Other', 'Group']), exact: true })
          .check(),
      ),
      inPicker(select('Columns', ['2', '3'])),
      any('.masthead nav a:is(:first-child, :nth-child(2))'),
      any('.steps button'),
      any('.edit-buttons button'),
      any('.panel > header :is(.segmented label, .toggle)'),
      any('.transport [aria-label^="Step"]:not([aria-disabled])'),
    ],
    replaces: [any('.examples button'), (page) => page.keyboard.press('Control+z')],
  },
  Solve: {
    link: { view: 'solve', position: '1 2 0/4 5 3' },
    label: 'Position',
    types: [type('Position', ['4 1 2 5 0 3', '1 2/0 3', '2 1 3/4 5 0', '1 2 3/4 0 6/7 5 8', '1 1/2 0'])],
    keeps: [
      select('Rows', ['2', '3']),
      select('Columns', ['2', '3']),
      any('.solve-top .segmented label'),
      any('.solve-main :is(.segmented label, .toggle)'),
      any('.transport [aria-label^="Step"]:not([aria-disabled])'),
    ],
    replaces: [any('.solve-top .primary'), (page) => page.keyboard.press('Control+z')],
  },
};

async function settle(page) {
  let last: unknown;
  const isSteady = async () => {
    const before = JSON.stringify(last);
    last = await page.evaluate(shown);
    return !last.busy && !!last.verdict && before === JSON.stringify(last);
  };
  await expect.poll(isSteady, { intervals: [100] }).toBe(true);
  return last;
}

for (const [name, { link, label, types, keeps, replaces }] of Object.entries(VIEWS)) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    test(`${name}, seed ${seed}`, async ({ app, page, context }) => {
      test.slow();
      let state = 20_000_003 * seed;
      const choose = (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
      };
      const box = page.getByRole('textbox', { name: label, exact: true });
      const friend = await context.newPage();
      await app.open(link);
      let typed = await box.inputValue();

      for (let count = 1; count <= ACTIONS; count++) {
        const kind = choose([keeps, keeps, keeps, keeps, types, types, replaces]);
        const act = () => choose(kind)(page, choose);
        if (kind === types) {
          let meanwhile = '';
          await whileEngineWaits(page, async () => {
            typed = await act();
            // Past the blink for which an answer may outlast its question.
            await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
            meanwhile = (await page.evaluate(shown)).verdict;
          });
          expect(['', 'Checking…', (await settle(page)).verdict]).toContain(meanwhile);
        } else {
          await act();
          await settle(page);
          if (kind === replaces) typed = undefined;
        }
        if (typed !== undefined) await expect(box).toHaveValue(typed);

        if (count % BETWEEN_LINKS > 0) continue;
        // The address follows the page after a moment.
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 350)));
        await friend.goto('about:blank');
        await friend.goto(page.url());
        await expect.poll(() => friend.evaluate(shown), page.url()).toEqual(await settle(page));
      }
    });
  }
}
