import { expect } from "vitest";
import { browserTest, button, createRoom, LAN_NAME, openPage, STILL, textOf, wellOf } from "./support/browser.ts";
import { pageAgainstPlain } from "./support/duel.ts";
import { inPlay, inProcessDuel, inProcessServer } from "./support/in-process-server.ts";
import { startServer } from "./support/processes.ts";
import { tcpProxy } from "./support/proxy.ts";
import { dropPiece, leftmost, plainClient, spectator } from "./support/socket.ts";

const rightmost = ({ piece }) => Math.max(...piece.cells.map(([x]) => x));

/** Nothing makes a paced page ignore a key, so one press must do. */
async function drop(page, watcher, seat, key = "Space") {
  const { pieces } = watcher.boards[seat];
  await page.keyboard.press(key);
  await expect.poll(() => watcher.boards[seat].pieces > pieces || watcher.room.phase === "over").toBe(true);
}

/** Holds Left until the piece is at the wall, ends the hold somehow, and shows that the next piece does not move. */
async function expectHoldEnds(page, rival, seat, hold, end) {
  await hold();
  await expect.poll(() => leftmost(rival.boards[seat])).toBe(0);
  await end();
  await drop(page, rival, seat);
  const top = (board) => Math.max(...board.piece.cells.map(([, y]) => y));
  const spawnedAt = top(rival.boards[seat]);
  await expect.poll(() => top(rival.boards[seat])).toBeLessThan(spawnedAt);
  expect(leftmost(rival.boards[seat])).toBeGreaterThanOrEqual(3);
}

browserTest("losing focus or hiding the tab with a key down releases it, on the server too", async () => {
  const { page, rival } = await inProcessDuel(STILL);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const hold = async () => {
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.down("ArrowLeft");
  };
  await expectHoldEnds(page, rival, 1, hold, () => page.evaluate(() => dispatchEvent(new Event("blur"))));
  await expectHoldEnds(page, rival, 1, hold, async () => {
    await setHidden(true);
    await setHidden(false);
  });
});

browserTest(
  "keys are read by their position, whatever the layout, Caps Lock or input method, and none sticks",
  async () => {
    const server = await inProcessServer();
    const page = await openPage(server.url, { ...STILL, prepare: server.pace });
    const rival = await spectator(server.url, (await createRoom(page, "Two at one keyboard")).code);
    await button(page, "Start").click();
    await server.skipCountdown(rival);
    await inPlay(page);
    const devtools = await page.context().newCDPSession(page);
    const keyA = (type, key, windowsVirtualKeyCode) => () =>
      devtools.send("Input.dispatchKeyEvent", { type, code: "KeyA", key, windowsVirtualKeyCode });
    // AZERTY, with Caps Lock pressed in between; Cyrillic; an input method that swallows the character.
    for (const [down, up, keyCode] of [
      ["q", "Q", 81],
      ["ф", "ф", 65],
      ["Process", "a", 229],
    ]) {
      await expectHoldEnds(page, rival, 0, keyA("rawKeyDown", down, keyCode), keyA("keyUp", up, keyCode));
    }
  },
);

browserTest("two at one keyboard hold keys together, pause, and play to a result", async () => {
  const server = await inProcessServer({ stores: true });
  const page = await openPage(server.url, { saved: { name: "Ada" }, prepare: server.pace });
  const watcher = await spectator(server.url, (await createRoom(page, "Two at one keyboard")).code);
  await page.getByLabel("Right player").fill("Bea");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await server.skipCountdown(watcher);
  await inPlay(page);
  await page.keyboard.down("a");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("w");
  await expect.poll(() => [leftmost(watcher.boards[0]), rightmost(watcher.boards[1])]).toEqual([0, 9]);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => watcher.boards.map(leftmost)).toEqual([0, 0]);
  for (const key of ["a", "ArrowLeft"]) await page.keyboard.up(key);

  await drop(page, watcher, 1, "Enter");
  await page.keyboard.press("p");
  await expect.poll(() => textOf(page)).toContain("Paused");
  expect((await wellOf(page, 1)).join("")).not.toContain("#");
  await page.keyboard.press("p");
  await server.skipCountdown(watcher);
  await inPlay(page);
  while (watcher.room.phase === "playing") await drop(page, watcher, 0);
  await expect.poll(() => textOf(page)).toMatch(/Bea \(guest\) wins[\s\S]*Ada topped out/);
});

browserTest("on plain HTTP under a LAN name, the page loads, and inviting and joining work", async () => {
  const { port } = new URL((await inProcessServer()).url);
  const page = await openPage(`http://${LAN_NAME}:${port}`, { saved: { name: "Ada" } });
  expect(await page.evaluate(() => [isSecureContext, typeof navigator.clipboard, typeof crypto.subtle])).toEqual([
    false,
    "undefined",
    "undefined",
  ]);
  const { invite } = await createRoom(page);
  await button(page, "Copy link").click();
  await expect.poll(() => textOf(page)).toContain("Link copied.");
  await page.getByLabel("Your name").selectText();
  await page.keyboard.press("ControlOrMeta+v");
  expect(await page.getByLabel("Your name").inputValue()).toBe(invite);
  expect(invite).toMatch(`http://${LAN_NAME}:${port}/r/`);
  const friend = await openPage(invite);
  await expect.poll(() => textOf(friend)).toMatch(/Ada[\s\S]*you/);
});

browserTest("markup in a name stays text in the room list, the lobby, the match and the result", async () => {
  const server = await inProcessServer({ stores: true });
  const name = "<img src=x><b>&amp;";
  const host = await (await plainClient(server.url, name)).enter({ type: "create" });
  const page = await openPage(server.url);
  const expectText = async () => {
    await expect.poll(() => textOf(page)).toContain(name);
    expect(await page.locator("img, b").count()).toBe(0);
  };
  await expectText();
  await page.locator(".rooms button").click();
  await button(page, "Ready").click();
  await expectText();
  host.send({ type: "ready" });
  await page.locator(".board").first().waitFor();
  await expectText();
  await server.skipCountdown(host);
  host.send({ type: "leave" });
  await expect.poll(() => textOf(page)).toContain(`${name} (guest) left the match.`);
});

browserTest("at 250 ms a key shows before the server answers, and a reload or a drop keeps the seat", async () => {
  const server = await startServer();
  const proxy = await tcpProxy(server.url, 250);
  const { page, rival } = await pageAgainstPlain(proxy.url, server.url);
  const floorIsFilled = async () => (await wellOf(page, 0)).at(-1).includes("#");

  // The key goes in while the server's messages are held back, so only prediction can draw it. If this machine is so slow
  // that the horizon comes first, the key is ignored, and it is tried again.
  let echoed = false;
  for (let tries = 0; tries < 10 && !echoed; tries++) {
    await page.locator(".own .banner").waitFor({ state: "detached" });
    expect(await floorIsFilled()).toBe(false);
    proxy.hold();
    await page.keyboard.press("Space");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    echoed = await floorIsFilled();
    proxy.release();
  }
  expect(echoed).toBe(true);
  await expect.poll(() => rival.boards[0].pieces).toBe(1);
  await expect
    .poll(async () => Number.parseInt(await page.locator(".own .ping").innerText(), 10))
    .toBeGreaterThanOrEqual(245);

  for (const interrupt of [() => page.reload(), proxy.cutAll]) {
    rival.messages.length = 0;
    await interrupt();
    await expect.poll(() => rival.messages.flatMap(({ seats }) => seats?.[0].connected ?? [])).toEqual([false, true]);
    await expect.poll(floorIsFilled).toBe(true);
    const { pieces } = rival.boards[0];
    await dropPiece(rival, 0, () => page.keyboard.press("Space"));
    expect([rival.room.phase, rival.boards[0].pieces > pieces]).toEqual(["playing", true]);
  }
});

browserTest("the page speaks the browser's language, and can be switched", async () => {
  const page = await openPage((await inProcessServer()).url, { locale: "zh-CN" });
  await button(page, "语言: English").click();
  await page.reload();
  await expect.poll(() => textOf(page)).toContain("Create a room");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});

browserTest("after quick play, the well is the server's stack, and what is around it has caught up", async () => {
  const { page, rival } = await inProcessDuel();
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowLeft"]) {
    for (let tap = 0; tap < 3; tap++) await page.keyboard.press(key);
    await drop(page, rival, 1);
  }
  await page.keyboard.press("c");
  await expect.poll(() => page.locator(".own .slot.used").count()).toBe(1);
  const stack = rival.boards[1].rows.map((row) => row.replace(/[A-Z]/g, "#")).reverse();
  expect((await wellOf(page, 0)).slice(-stack.length)).toEqual(stack);
});
