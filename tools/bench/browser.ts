// Script time in Chromium for each frame of a busy match, and what a still screen draws.
import { RULE_SETS, rulesFor } from "@wellduel/engine";
import type { Page } from "playwright-core";
import { launchChromium } from "../runner/chromium.ts";
import { percentile, report } from "../runner/figures.ts";
import { plainPeer } from "../runner/plain-peer.ts";
import { scratchFolder, startServer } from "../runner/server-process.ts";
import { greedyPlan, tapsOf } from "../simulator/greedy.ts";

const MOST_MS = 2;
const WARM_UP_MS = 10_000;
const MEASURED_MS = 40_000;
/** With the wait for a spectator's state, this is about 2.5 pieces a second. */
const KEY_MS = 40;
const SEEN_MS = 160;
const KEYS: Readonly<Record<string, string>> = { left: "ArrowLeft", right: "ArrowRight", cw: "ArrowUp" };

/** Times every way into the page's script. A frame in play has all that ran since the frame before: messages, keys, timers and drawing. */
const METER = `
  const meter = (window.meter = { frames: [], spent: 0, drawings: 0, lastMs: 0 });
  const timed = (run) => function (...values) {
    const startMs = performance.now();
    try { return run.apply(this, values); } finally { meter.spent += performance.now() - startMs; }
  };
  const { requestAnimationFrame: frame, setTimeout: timeout, addEventListener: listen, queueMicrotask: micro } = window;
  const tally = () => { if (!document.querySelector(".dialog, .count")) meter.frames.push(meter.spent); meter.spent = 0; frame(tally); };
  frame(tally);
  window.requestAnimationFrame = (run) => frame(timed(run));
  window.setTimeout = (run, ms) => timeout(timed(run), ms);
  window.queueMicrotask = (run) => micro(timed(run));
  window.addEventListener = (type, run, options) => listen(type, timed(run), options);
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", { set(run) { set.call(this, timed(run)); } });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...values) { meter.drawings++; clearRect.apply(this, values); };
  new MutationObserver(({ length }) => { meter.drawings += length; }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
`;

async function measure(page: Page, name: string, act: () => Promise<unknown>): Promise<void> {
  const actFor = async (ms: number) => {
    for (const endMs = performance.now() + ms; performance.now() < endMs; ) await act();
  };
  await actFor(WARM_UP_MS);
  await page.evaluate("meter.frames = []");
  await actFor(MEASURED_MS);
  const frames = await page.evaluate<number[]>("meter.frames");
  const [median, p99] = [percentile(frames, 50), percentile(frames, 99)];
  report(p99 < MOST_MS, name, `${frames.length} frames: median ${median.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`);
}

async function stillness(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(2500);
  await page.evaluate("meter.drawings = 0");
  await page.waitForTimeout(3000);
  const drawings = await page.evaluate<number>("meter.drawings + document.getAnimations().length");
  report(drawings === 0, name, `${drawings} paints, DOM changes or animations in 3 s`);
}

const [server, browser] = await Promise.all([startServer(scratchFolder()), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
// Isolation makes the page's clock exact to 5 µs in place of 100.
await page.route(/\/(r\/.*)?$/, async (route) => {
  const response = await route.fetch();
  const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
});
await page.addInitScript(METER);
await page.addInitScript('localStorage["wellduel.preferences"] = \'{"botLevel": 4}\'');
await page.goto(server.url);
await stillness(page, "title screen");

await page.getByRole("button", { name: "Play a bot" }).click();
await page.locator(".well").first().waitFor();
const { mirror } = await plainPeer(server.url, "Fan", { type: "watch", code: page.url().slice(-5) });
await measure(page, "playing a level 4 bot", async () => {
  const [board] = mirror.boards;
  if (mirror.boards.some(({ end }) => end))
    await page
      .getByRole("button", { name: "Rematch" })
      .click({ timeout: 1000 })
      .catch(() => {});
  const taps = board?.piece ? tapsOf(greedyPlan(rulesFor(RULE_SETS.modern, 2), board)) : [];
  for (const key of [...taps, "hard"]) await page.keyboard.press(KEYS[key] ?? "Space", { delay: KEY_MS });
  await page.waitForTimeout(SEEN_MS);
});

await page.goto(`${server.url}/r/${(await plainPeer(server.url, "Fan", { type: "create", bots: [5, 5] })).code}?watch`);
await page.mouse.click(1, 1);
await measure(page, "watching two level 5 bots", () => page.waitForTimeout(1000));
await Promise.all([browser.close(), server.stop("SIGTERM")]);
