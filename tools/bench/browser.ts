// Script time in Chromium for each frame of a busy match, and what a still screen draws.
import { ConfirmedState } from "@wellduel/client-core";
import { type BoardView, FRAMES_PER_SECOND, RULE_SETS, rulesFor } from "@wellduel/engine";
import type { Page } from "playwright-core";
import { launchChromium } from "../common/chromium.ts";
import { crowdedRoom } from "../common/crowd.ts";
import { percentile, report } from "../common/figures.ts";
import { enterRoom, PlainClient } from "../common/plain-client.ts";
import { startServer } from "../common/server.ts";
import { greedyPlan, tapsOf } from "../simulator/greedy.ts";
import { MARK_FRAMES, traceFrames } from "./page-frames.ts";

/** For CPU time at the 99th percentile. */
const MOST_MS = { duel: 2, field: 4 };
const FIELD = { seats: 100, players: 99, piecesPerSecond: 2.5 };
const COUNTDOWN_MS = 4000;
const WARM_UP_MS = 10_000;
const MEASURED_MS = 40_000;
/** With the wait for a spectator's state, this is about 2.5 pieces a second. */
const KEY_MS = 40;
const SEEN_MS = 160;
const KEYS: Readonly<Record<string, string>> = { left: "ArrowLeft", right: "ArrowRight", cw: "ArrowUp" };

/** Counts what is drawn. */
const METER = `
  const meter = (window.meter = { drawings: 0 });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  window.countDrawings = () => {
    meter.drawings = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...values) { meter.drawings++; clearRect.apply(this, values); };
    new MutationObserver(({ length }) => { meter.drawings += length; }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  };
`;

async function measure(page: Page, name: string, mostMs: number, act: () => Promise<unknown>): Promise<void> {
  const actFor = async (ms: number) => {
    for (const endMs = performance.now() + ms; performance.now() < endMs; ) await act();
  };
  await page.evaluate(MARK_FRAMES);
  await actFor(WARM_UP_MS);
  const frames = await traceFrames(browser, page, () => actFor(MEASURED_MS));
  const figure = (field: "cpuMs" | "wallMs", percent: number) =>
    percentile(
      frames.map((frame) => frame[field]),
      percent,
    );
  const both = (field: "cpuMs" | "wallMs") =>
    `median ${figure(field, 50).toFixed(2)} ms, p99 ${figure(field, 99).toFixed(2)} ms`;
  report(
    figure("cpuMs", 99) < mostMs,
    name,
    `${frames.length} frames. CPU: ${both("cpuMs")}. By the clock: ${both("wallMs")}`,
  );
}

/** What a spectator sees of a room, and of one seat in full. */
async function watch(code: string, seat?: number): Promise<ConfirmedState> {
  const spectator = new PlainClient(server.url);
  const confirmed = new ConfirmedState();
  spectator.on("state", (state) => confirmed.apply(state));
  await spectator.hello({ name: "Fan", features: ["manySeats"] });
  await spectator.ask({ type: "watch", code }, "room");
  if (seat !== undefined) spectator.send({ type: "follow", seats: [seat] });
  return confirmed;
}

async function playPiece(page: Page, board: BoardView | undefined): Promise<void> {
  const taps = board?.piece ? tapsOf(greedyPlan(rulesFor(RULE_SETS.modern, 2), board)) : [];
  for (const key of [...taps, "hard"]) await page.keyboard.press(KEYS[key] ?? "Space", { delay: KEY_MS });
  await page.waitForTimeout(SEEN_MS);
}

async function stillness(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(2500);
  await page.evaluate("countDrawings()");
  await page.waitForTimeout(3000);
  const drawings = await page.evaluate<number>(
    'meter.drawings + document.getAnimations().filter(({ playState }) => playState === "running").length',
  );
  report(drawings === 0, name, `${drawings} paints, DOM changes or animations in 3 s`);
}

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.addInitScript(METER);
await page.addInitScript('localStorage["wellduel.preferences"] = \'{"botLevel": 4}\'');
await page.goto(server.url);
await stillness(page, "title screen");
for (const name of ["Play solo", "Start", "Pause"]) {
  if (name === "Pause") await page.waitForTimeout(COUNTDOWN_MS);
  await page.getByRole("button", { name }).first().click();
}
await stillness(page, "a paused game");
await page.getByRole("button", { name: "Leave" }).first().click();
await page.locator(".dialog", { hasText: "Keep playing" }).getByRole("button", { name: "Leave" }).click();
await page.waitForURL(`${server.url}/`);
await page.reload();

await page.getByRole("button", { name: "Play a bot" }).click();
await page.locator(".well").first().waitFor();
const duel = await watch(page.url().slice(-5));
await measure(page, "playing a level 4 bot", MOST_MS.duel, async () => {
  if (duel.boards.some(({ end }) => end))
    await page
      .getByRole("button", { name: "Rematch" })
      .click({ timeout: 1000 })
      .catch(() => {});
  await playPiece(page, duel.boards[0]);
});

await page.goto(`${server.url}/r/${(await enterRoom(server.url, "Fan", { type: "create", bots: [5, 5] })).code}?watch`);
await page.mouse.click(1, 1);
await measure(page, "watching two level 5 bots", MOST_MS.duel, () => page.waitForTimeout(1000));

const { code } = await crowdedRoom(server.url, FIELD);
await page.goto(`${server.url}/r/${code}`);
await page.getByRole("button", { name: "Ready", exact: true }).click();
await page.locator(".tile").first().waitFor();
const field = await watch(code, FIELD.players);
await measure(page, "playing among 100", MOST_MS.field, () => playPiece(page, field.boards[FIELD.players]));
const left = field.smallBoards.filter(({ end }) => !end);
const pieces = left.reduce((sum, board) => sum + board.pieces, 0);
report(
  left.some(({ seat }) => seat === FIELD.players),
  "the page played to the end",
  `${left.length} boards left, at ${((pieces / left.length / field.frame) * FRAMES_PER_SECOND).toFixed(2)} pieces a second`,
);
await Promise.all([browser.close(), server.stop("SIGTERM")]);
