import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { fakeLeaderboard } from "./support/leaderboard.ts";
import { plainClient, spectator } from "./support/socket.ts";

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 740, height: 340 };

/** The page's time moves only by `pass`. */
function heldTime() {
  let nowMs = 0;
  performance.now = () => nowMs;
  window.pass = (ms) => {
    nowMs += ms;
  };
}

const openPhone = (url) =>
  openPage(url, {
    ...STILL,
    hasTouch: true,
    isMobile: true,
    viewport: UPRIGHT,
    prepare: (page) => page.addInitScript(heldTime),
  });

async function tap(page, name, afterMs = 1000) {
  await page.evaluate(`pass(${afterMs})`);
  await button(page, name).tap();
}

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

browserTest(
  "on a phone, solo starts at the top, explains the swipes, and has icons apart, with a restart",
  async () => {
    const server = await inProcessServer({ frozen: true });
    const page = await openPhone(server.url);
    await button(page, "Options").scrollIntoViewIfNeeded();
    expect(await textOf(page)).not.toContain("Two at one keyboard");
    await page.keyboard.press("Shift");
    await expect.poll(() => textOf(page)).toContain("Two at one keyboard");
    await page.evaluate("scrollTo(0, 200)");
    const watcher = await spectator(server.url, (await createRoom(page, "Play solo")).code);
    expect(await page.evaluate("scrollY")).toBe(0);

    await tap(page, "Start");
    await expect.poll(() => textOf(page)).toMatch(/Flick ↓\s+Hard drop/);
    await server.skipCountdown(watcher);
    await button(page, "Pause").waitFor();
    const icons = await boxesOf(page, ".bar .icon");
    for (const [index, { left, right, width, height }] of icons.entries()) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(right).toBeLessThanOrEqual(UPRIGHT.width);
      expect(left).toBeGreaterThan(icons[index - 1]?.right ?? 0);
    }
    await tap(page, "Mute sound");
    await tap(page, "Mute sound", 100);
    expect(await page.evaluate("JSON.parse(localStorage['wellduel.preferences']).muted")).toBe(true);
    await tap(page, "Restart");
    await watcher.reaches("countdown");
  },
);

browserTest("on a phone, the rival's name is whole, and a tap presses the result only after a rest", async () => {
  const server = await inProcessServer({ frozen: true });
  const rival = await (await plainClient(server.url, "Grace Hopper")).enter({ type: "create" });
  const page = await openPhone(`${server.url}/r/${rival.room.code}`);
  rival.send({ type: "ready" });
  await tap(page, "Ready");
  await server.skipCountdown(rival);
  await page.setViewportSize(SIDEWAYS);
  const name = await page.locator(".mini > .name").evaluate((each) => ({
    px: Number.parseFloat(getComputedStyle(each).fontSize),
    isCut: each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1,
  }));
  expect(name).toEqual({ px: 12, isCut: false });

  rival.send({ type: "leave" });
  await page.locator(".dialog > table").waitFor();
  await page.setViewportSize(UPRIGHT);
  const [left, right] = await boxesOf(page, ".dialog > table thead bdi");
  expect(right.left - left.right).toBeGreaterThanOrEqual(10);
  expect(right.right).toBeLessThan(UPRIGHT.width);
  await page.evaluate(() => {
    window.presses = 0;
    document.querySelector(".dialog").addEventListener("click", () => window.presses++);
  });
  for (let taps = 0; taps < 3; taps++) await tap(page, "Lobby", 400);
  expect(await page.evaluate("presses")).toBe(0);
  await tap(page, "Details", 500);
  await page.getByRole("rowheader", { name: "Garbage sent" }).waitFor();
  await page.locator(".match-chart canvas").waitFor();
  const overflow = (selector) =>
    page
      .locator(selector)
      .evaluate((each) => [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight]);
  expect([await overflow(".dialog"), (await overflow(".details > section"))[0]]).toEqual([[0, 0], 0]);
  await tap(page, "Lobby");
  await page.locator(".lobby").waitFor();
});

browserTest("on a phone, a spectator's chat covers no board, upright or sideways", async () => {
  const server = await inProcessServer({ frozen: true });
  const ada = await (await plainClient(server.url, "Ada")).enter({ type: "create" });
  const bea = await (await plainClient(server.url, "Bea")).enter({ type: "join", code: ada.room.code });
  for (const player of [ada, bea]) player.send({ type: "ready" });
  await server.skipCountdown(ada);
  const page = await openPhone(`${server.url}/r/${ada.room.code}?watch`);
  await tap(page, "Chat");
  await page.locator(".chat input:focus").waitFor();
  async function covered() {
    const [chat] = await boxesOf(page, ".chat");
    return (await boxesOf(page, ".well")).map((well) => overlap(well, chat));
  }
  await expect.poll(covered).toEqual([false, false]);
  await page.setViewportSize(SIDEWAYS);
  await expect.poll(covered).toEqual([false, false]);
});

browserTest("on a phone, a leaderboard's values carry their headings", async () => {
  const { url } = await inProcessServer({ stores: true });
  const page = await openPhone(url);
  await fakeLeaderboard(page);
  await tap(page, "Leaderboard");
  await expect.poll(() => page.locator(".list").ariaSnapshot()).toMatch(/Rating 1662 ± 90[\s\S]*Matches 12/);
});
