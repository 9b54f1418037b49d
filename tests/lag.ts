// A slow machine on demand, to test what happens before the engine has answered.

/** Runs in the page. Calls to workers wait while `window.held` is pending, and then for up to `most` ms. */
export function delayWorkers({ most, seed }) {
  const post = Worker.prototype.postMessage;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  Worker.prototype.postMessage = async function (message) {
    await window.held;
    if (most) await new Promise((resolve) => setTimeout(resolve, most * random()));
    post.call(this, message);
  };
}

/** Does `act` while no call reaches a worker. */
export async function whileEngineWaits(page, act) {
  await page.evaluate(() => {
    window.held = new Promise((resolve) => (window.release = resolve));
  });
  await act();
  await page.evaluate(() => window.release());
}

/** Ends every worker, as a browser short of memory does. */
export const endWorkers = (page) =>
  Promise.all(
    page.workers().map((worker) => {
      worker.evaluate(() => self.close()).catch(() => {});
      return new Promise((resolve) => worker.once('close', resolve));
    }),
  );
