import { setTimeout as sleep } from "node:timers/promises";

const STEP_MS = 50;

/** In the page: time stands still and no frame is drawn, except in `step`. */
function steppedTime() {
  let nowMs = 0;
  const waiting = [];
  performance.now = () => nowMs;
  window.requestAnimationFrame = (run) => waiting.push(run);
  window.step = (ms) => {
    nowMs += ms;
    for (const run of waiting.splice(0)) {
      try {
        run(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  };
}

/**
 * Moves a page's clock and its server's in turn, at about real speed, until the page closes. A busy machine slows both.
 * With real clocks, either could get ahead of the other, and prediction would then wait and ignore keys.
 */
export async function pacePage(page, serverClock) {
  await page.addInitScript(steppedTime);
  async function run() {
    while (!page.isClosed()) {
      // This fails while the page is loading or closing.
      await Promise.all([page.evaluate(`step(${STEP_MS})`).catch(() => {}), sleep(STEP_MS)]);
      if (!page.isClosed()) serverClock.advance({ ms: STEP_MS });
    }
  }
  void run();
}
