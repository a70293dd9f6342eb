import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, textOf, wellOf } from "./support/browser.ts";
import { fakePads } from "./support/fake-pads.ts";
import { inPlay, inProcessDuel, inProcessServer } from "./support/in-process-server.ts";
import { leftmost, plainClient, spectator } from "./support/socket.ts";

browserTest("opening the chat with a key down releases it, and typing does not move the piece", async () => {
  const { page, rival, keys } = await inProcessDuel();
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("t");
  await page.locator(".chat input:focus").waitFor();
  await expect.poll(keys).toEqual(["+left", "-left"]);
  await page.keyboard.type("zap c");
  await page.keyboard.press("Enter");
  await expect.poll(() => rival.messages.flatMap(({ lines = [] }) => lines.map(({ text }) => text))).toEqual(["zap c"]);
  await page.locator(".chat").waitFor({ state: "hidden" });
  await page.keyboard.down("x");
  await expect.poll(keys).toEqual(["+left", "-left", "+cw"]);
});

/** The page's time moves only by `pass`, and its timers then run as a hidden tab's do: once a minute. */
function heldTimers() {
  const timers = new Map();
  let [nowMs, ids] = [0, 0];
  performance.now = () => nowMs;
  window.setTimeout = (run, ms) => timers.set(++ids, { run, dueMs: nowMs + ms }) && ids;
  window.clearTimeout = (id) => timers.delete(id);
  window.pass = (ms) => {
    nowMs += ms;
    for (const [id, { run, dueMs }] of nowMs % 60_000 === 0 ? [...timers] : [])
      if (dueMs <= nowMs && timers.delete(id)) run();
  };
}

browserTest(
  "hidden for 5 minutes, with its timers held to one a minute, a tab stays connected and says who joined",
  async () => {
    const server = await inProcessServer({ frozen: true });
    let [sockets, pings] = [0, 0];
    async function prepare(page) {
      await page.addInitScript(heldTimers);
      page.on("websocket", (socket) => {
        sockets++;
        socket.on("framereceived", ({ payload }) => payload.includes('"ping"') && pings++);
      });
    }
    const page = await openPage(server.url, { prepare });
    const { code } = await createRoom(page);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
      window.requestAnimationFrame = () => 0;
    });
    for (let seconds = 3; seconds <= 300; seconds += 3) {
      const before = pings;
      // The first step may include other messages.
      server.clock.advance({ seconds: seconds === 3 ? 6 : 3 });
      await expect.poll(() => pings, { interval: 1 }).toBeGreaterThan(before);
      await page.evaluate("pass(3000)");
    }
    const rival = await (await plainClient(server.url, "Rival")).enter({ type: "join", code });
    await expect.poll(() => page.title()).toBe("● Rival is here · Wellduel");
    expect([sockets, rival.room.seats[0].connected]).toEqual([1, true]);
  },
);

/** Lets a test control the page's time, frames and keys. */
function handCranked() {
  let [nowMs, waiting] = [0, []];
  const realFrame = requestAnimationFrame;
  Object.assign(window, { isCranked: false });
  performance.now = () => nowMs;
  window.requestAnimationFrame = (run) => (window.isCranked ? waiting.push(run) : realFrame(run));
  window.heard = 0;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => window.heard++);
    }
  };
  window.crank = (toMs, hertz, keys) => {
    while (nowMs < toMs) {
      nowMs++;
      for (const [ms, type, code] of keys) if (ms === nowMs) dispatchEvent(new KeyboardEvent(type, { code }));
      if (Math.floor((nowMs * hertz) / 1000) === Math.floor(((nowMs - 1) * hertz) / 1000)) continue;
      const due = waiting;
      waiting = [];
      for (const run of due) run(nowMs);
    }
  };
}

browserTest("the same keys give the same board on displays of 30, 144 and 360 Hz", async () => {
  const hold = (code, fromMs, toMs) => [
    [fromMs, "keydown", code],
    [toMs, "keyup", code],
  ];
  const keys = [
    hold("ArrowLeft", 105, 320),
    hold("Space", 341, 360),
    hold("ArrowUp", 420, 430),
    hold("ArrowRight", 437, 652),
    hold("ArrowDown", 700, 790),
    hold("Space", 795, 830),
    hold("ArrowLeft", 900, 910),
    hold("Space", 915, 920),
  ].flat();
  const boards = [];
  for (const hertz of [30, 144, 360]) {
    const { page, rival, server } = await inProcessDuel(
      { prepare: (each) => each.addInitScript(handCranked) },
      { frozen: true },
    );
    await page.evaluate("isCranked = true");
    for (let ms = 200; ms <= 1200; ms += 200) {
      await page.evaluate((values) => crank(...values), [ms, hertz, keys]);
      const heard = await page.evaluate("heard");
      server.clock.advance({ ms: 200 });
      await expect.poll(() => page.evaluate("heard"), { interval: 5 }).toBeGreaterThan(heard);
    }
    await expect
      .poll(() => {
        server.clock.advance({ frames: 1 });
        return rival.boards[1].pieces;
      })
      .toBe(3);
    boards.push([rival.boards[1].rows, rival.boards[1].score]);
    await page.close();
  }
  expect(boards).toEqual([boards[0], boards[0], boards[0]]);
});

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };

browserTest(
  "ten fast taps are ten inputs, with no zoom or scroll; two buttons can be held at once; swipes play; upright or sideways",
  async () => {
    const { page, keys } = await inProcessDuel(PHONE);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function middleOf(selector, id = 0) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    }
    await page.touchscreen.tap(1, 1);
    const turn = await middleOf(".thumb .cw", 1);
    await Promise.all(Array.from({ length: 10 }, () => [touch("touchStart", turn), touch("touchEnd")]).flat());
    await expect.poll(keys).toEqual(new Array(10).fill("+cw"));

    const left = await middleOf(".thumb .left");
    await touch("touchStart", left);
    await touch("touchStart", left, turn);
    await touch("touchEnd");
    await expect.poll(() => keys().slice(10)).toEqual(["+left", "+cw", "-left"]);

    const well = await middleOf(".own > .well");
    await touch("touchStart", well);
    await touch("touchMove", { ...well, x: well.x + 45 });
    await touch("touchEnd");
    await expect.poll(() => keys().slice(13)).toEqual(["+right", "-right", "+right", "-right"]);

    const outOfView = () =>
      page.evaluate(() => {
        const isOut = ({ left, top, right, bottom }) =>
          left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const parts = [...document.querySelectorAll(".well, .slot, .thumb button")];
        return [
          visualViewport.scale,
          scrollX,
          scrollY,
          parts.length,
          parts.filter((part) => isOut(part.getBoundingClientRect())).length,
        ];
      });
    expect(await outOfView()).toEqual([1, 0, 0, 12, 0]);
    await page.setViewportSize({ width: 568, height: 320 });
    await expect.poll(outOfView).toEqual([1, 0, 0, 12, 0]);
  },
);

browserTest(
  "two gamepads are plugged in, work the menus, are rebound and play each other, and unplugging one pauses",
  async () => {
    const server = await inProcessServer();
    const page = await openPage(`${server.url}/settings/controllers`, {
      prepare: (each) => Promise.all([server.pace(each), each.addInitScript(fakePads)]),
    });
    await button(page, "Hard drop: Add a key").click();
    await page.evaluate("plug(0, true); plug(3, true)");
    await expect.poll(() => textOf(page)).toContain("Gamepad 2 is connected.");
    await page.evaluate("push(0, 7)");
    await button(page, "Hard drop: Remove RT").waitFor();
    await page.evaluate("push(3, 1)");
    const watcher = await spectator(server.url, (await createRoom(page, "Two at one keyboard")).code);
    await page.evaluate("push(0, 0)");
    await server.skipCountdown(watcher);
    await inPlay(page);
    await page.evaluate("tilt(0, -1); push(3, 7)");
    await expect
      .poll(() => watcher.boards.map((board) => [leftmost(board) === 0, board.pieces]))
      .toEqual([
        [true, 0],
        [false, 1],
      ]);
    await page.evaluate("plug(0, false)");
    await expect.poll(() => textOf(page)).toMatch(/Paused[\s\S]*Gamepad 1 was disconnected/);
  },
);

browserTest(
  "a key is rebound, tried on the board, kept over a reload, and carried to another device in a file",
  async () => {
    const { url } = await inProcessServer();
    const page = await openPage(`${url}/settings/keys`, {
      saved: { das: "soon", arr: 5, keys: { single: { hold: 7, flip: ["KeyF"] } } },
    });
    await button(page, "Hard drop: Add a key").click();
    await page.keyboard.press("ControlLeft");
    await button(page, "Rotate 180: Add a key").click();
    await page.keyboard.press("c");
    await page.reload();
    await expect
      .poll(() => textOf(page))
      .toMatch(/Space\s+L Ctrl[\s\S]*F\s+C\s+\+\s+C is also: Hold[\s\S]*C is also: Rotate 180/);
    await button(page, "Game").click();
    await expect.poll(() => textOf(page)).toMatch(/10 f · 167 ms[\s\S]*5 f · 83 ms/);
    await button(page, "Open a practice board").click();
    await page.keyboard.press("ControlLeft");
    await expect.poll(async () => (await wellOf(page, 0)).at(-1)).toContain("#");

    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    const other = await openPage(`${url}/settings/keys`);
    const text = readFileSync(await download.path(), "utf8").replace('"volume": 6', '"volume": 60');
    const [chooser] = await Promise.all([other.waitForEvent("filechooser"), button(other, "Import").click()]);
    await chooser.setFiles({
      name: "settings.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
    });
    await expect.poll(() => textOf(other)).toMatch(/L Ctrl[\s\S]*whose values are wrong: volume\./);
  },
);
