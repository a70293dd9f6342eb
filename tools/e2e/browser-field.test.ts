import AxeBuilder from "@axe-core/playwright";
import { decodeClientMessage } from "@wellduel/protocol";
import { expect, onTestFinished } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { browserTest, button, openPage, STILL, textOf } from "./support/browser.ts";
import { fakePads } from "./support/fake-pads.ts";
import { inPlay, inProcessServer } from "./support/in-process-server.ts";

const SEATS = 30;
const RIGHT_TRIGGER = 7;

/** They fill every seat but the last, and are ready. */
async function rivalsIn(url) {
  const rivals = [];
  let code;
  while (rivals.length < SEATS - 1) {
    const rival = new PlainClient(url);
    onTestFinished(() => rival.close());
    await rival.hello({ name: `Rival ${rivals.length}`, features: ["manySeats"] });
    ({ code } = await rival.ask(code ? { type: "join", code } : { type: "create", seats: SEATS }, "room"));
    rivals.push(rival);
  }
  for (const rival of rivals) rival.send({ type: "ready" });
  return { rivals, code };
}

async function seriousFindings(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`);
}

/** In the page: the rows of the first small board that have a cell brighter than the well. */
function firstStackHeight(canvas) {
  const { data } = canvas.getContext("2d").getImageData(1, 0, 10, 20);
  const filled = [...Array(200).keys()].filter((cell) => Math.max(...data.slice(4 * cell, 4 * cell + 3)) > 100);
  return new Set(filled.map((cell) => Math.floor(cell / 10))).size;
}

browserTest(
  "on a phone, a field of 30 is aimed at by tap and pad, grows as it thins, and ends at the player's row",
  async () => {
    const server = await inProcessServer();
    const { rivals, code } = await rivalsIn(server.url);
    const sent = [];
    const page = await openPage(`${server.url}/r/${code}`, {
      ...{ ...STILL, hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } },
      async prepare(page) {
        page.on("websocket", (socket) =>
          socket.on("framesent", ({ payload }) => sent.push(decodeClientMessage(payload))),
        );
        await Promise.all([server.pace(page), page.addInitScript(fakePads)]);
      },
    });
    await button(page, "Ready").tap();
    await page.locator(".tile").first().waitFor();
    server.endCountdown(code);
    await inPlay(page);

    const stackHeight = () => page.locator(".tiles canvas").evaluate(firstStackHeight);
    expect(await stackHeight()).toBe(0);
    rivals[0].send({ type: "input", key: "hard", down: true });
    await expect.poll(stackHeight).toBeGreaterThan(0);

    await button(page, /^Aim at Rival 3\b/).tap();
    await button(page, /^Aim at Rival 3, Your target/).waitFor();
    await page.locator(".mini", { hasText: "Rival 3" }).waitFor();
    await page.evaluate("plug(0, true)");
    await expect.poll(() => textOf(page)).toContain("Gamepad 1 is connected.");
    await page.evaluate(`push(0, ${RIGHT_TRIGGER})`);
    await button(page, /^Aim at Rival 4, Your target/).waitFor();
    expect(sent.flatMap(({ inputs = [] }) => inputs)).toEqual([]);
    expect(await seriousFindings(page)).toEqual([]);

    const tileWidth = async () => (await page.locator(".tile").first().boundingBox())?.width;
    const widthAtFirst = await tileWidth();
    for (const rival of rivals.splice(15)) rival.send({ type: "leave" });
    await expect.poll(() => textOf(page)).toContain("16 of 30 left");
    await expect.poll(tileWidth).toBeGreaterThan(widthAtFirst);

    while (!(await textOf(page)).includes("You placed 16th of 30.")) await page.keyboard.press("Space", { delay: 30 });
    await button(page, "Follow Rival 7").press("Enter");
    await expect.poll(() => page.locator(".board").first().getAttribute("aria-label")).toBe("Rival 7");

    for (const rival of rivals.splice(1)) rival.send({ type: "leave" });
    const own = await page.locator(".standings [aria-current]").boundingBox();
    const list = await page.locator(".standings").boundingBox();
    expect(own.y).toBeGreaterThan(list.y);
    expect(own.y + own.height).toBeLessThan(list.y + list.height);
    expect(list.y + list.height).toBeLessThan(568);

    const scrolled = () => page.locator(".standings").evaluate(({ scrollTop }) => scrollTop);
    const scrolledAtFirst = await scrolled();
    // Up goes to Details, and from there it scrolls.
    await page.evaluate("push(0, 12).then(() => tilt(0, -1, 1))");
    await expect.poll(scrolled).toBeLessThan(scrolledAtFirst);
  },
);
