// A slow machine on demand, so that what a reader does before the engine has answered can be tested.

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
