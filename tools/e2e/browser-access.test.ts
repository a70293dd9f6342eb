import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";
import { tour } from "../pictures/tour.ts";
import { browserTest, button, openPage, textOf } from "./support/browser.ts";
import { fixtureData } from "./support/fixture.ts";
import { inPlay, inProcessDuel, inProcessServer } from "./support/in-process-server.ts";
import { startServer } from "./support/processes.ts";
import { spectator } from "./support/socket.ts";

/** Left to itself, the builder sends axe's megabyte of source to the page twice for each run. */
async function axeOn(page) {
  const isLoaded = await page.evaluate("'axe' in window");
  return new AxeBuilder({ page, axeSource: isLoaded ? ";" : undefined });
}

browserTest(
  "axe finds nothing serious on any screen, in either theme, and none is wider than a 320 px phone",
  async () => {
    const { url } = await startServer(fixtureData());
    const page = await openPage(url);
    const findings = [];
    const screens = [];
    await tour(page, url, async (screen) => {
      screens.push(screen);
      await page.evaluate(() => {
        for (const each of document.getAnimations()) if (each.effect.getTiming().iterations === 1) each.finish();
      });
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        // The two themes differ in nothing but colour.
        const axe = (await axeOn(page)).setLegacyMode().options({ resultTypes: ["violations"] });
        const { violations } = await (colorScheme === "dark" ? axe : axe.withRules(["color-contrast"])).analyze();
        for (const { id, nodes } of violations.filter(({ impact }) => impact === "serious" || impact === "critical"))
          findings.push(`${screen}, ${colorScheme}: ${id} at ${nodes.map(({ target }) => target)}`);
      }
      await page.setViewportSize({ width: 320, height: 568 });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > 320)
        findings.push(`${screen} is too wide`);
      await page.setViewportSize({ width: 1280, height: 720 });
    });
    expect(findings).toEqual([]);
    expect(screens).toHaveLength(17);
  },
);

browserTest("a game is set up, played and left by keyboard alone, and the focus always shows", async () => {
  const server = await inProcessServer();
  const page = await openPage(server.url);
  const focus = () =>
    page.evaluate(() => {
      const { activeElement: at } = document;
      return getComputedStyle(at).outlineStyle === "none" ? "" : (at.ariaLabel ?? at.textContent);
    });
  async function reach(name, key) {
    for (let presses = 0; presses < 40 && !(await focus()).startsWith(name); presses++) await page.keyboard.press(key);
    expect(await focus()).toMatch(name);
    await page.keyboard.press("Enter");
  }
  await button(page, "Options").waitFor();
  await reach("Options", "Tab");
  await page.locator(".tabs").waitFor();
  await reach("Look", "ArrowRight");
  await page.locator(".sample").waitFor();
  await page.keyboard.press("Escape");
  await reach("Play solo", "ArrowDown");
  const watcher = await spectator(server.url, (await page.locator("#invite").inputValue()).split("/").at(-1));
  await reach("Mode: 40-line sprint", "Tab");
  await reach("Start", "Shift+Tab");
  await server.skipCountdown(watcher);
  await inPlay(page);
  await page.keyboard.press("Escape");
  await page.locator(".dialog").waitFor();
  await reach("Leave", "ArrowRight");
  await watcher.reaches("over");
  expect(watcher.room.settings.mode).toBe("sprint");
});

browserTest("in greyscale, the pattern palette's seven kinds, garbage and the ghost all differ in shape", async () => {
  const page = await openPage(`${(await inProcessServer()).url}/settings/look`, { saved: { palette: "pattern" } });
  const cells = await page.locator(".sample canvas").evaluate((canvas) => {
    const size = canvas.height;
    const pen = Object.assign(document.createElement("canvas"), { width: canvas.width, height: size }).getContext("2d");
    pen.fillRect(0, 0, canvas.width, size);
    pen.filter = "grayscale(1)";
    pen.drawImage(canvas, 0, 0);
    return Array.from({ length: canvas.width / size }, (_, cell) => {
      const { data } = pen.getImageData(cell * size + size / 6, size / 6, (2 * size) / 3, (2 * size) / 3);
      const greys = [...data].filter((_, index) => index % 4 === 0);
      const [dark, light] = [Math.min(...greys), Math.max(...greys)];
      return greys.map((grey) => light - dark > 60 && grey > (dark + light) / 2);
    });
  });
  expect(cells).toHaveLength(9);
  for (const [index, cell] of cells.entries()) {
    for (const other of cells.slice(0, index)) {
      const share = cell.filter((isLight, pixel) => isLight !== other[pixel]).length / cell.length;
      // A mark's negative is the same mark.
      expect(Math.min(share, 1 - share)).toBeGreaterThan(0.1);
    }
  }
});

/** Notes every effect and sound that the page starts. */
const recording = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { effects: [], sounds: 0 });
    addEventListener(
      "animationstart",
      ({ animationName }) => animationName === "appear" || effects.push(animationName),
    );
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      sounds++;
      start.call(this);
    };
  });

browserTest(
  "a drop is seen and heard, M mutes, and a screen reader is told of the phases, the attack and the result",
  async () => {
    const { page, rival } = await inProcessDuel(
      { prepare: recording },
      {
        dealerFor: () => ({ pieces: () => [{ kind: "O", facing: 0 }], garbage: (rows) => new Array(rows).fill(0x3fe) }),
      },
    );
    const news = () => page.locator(".unseen[role=log]").textContent();
    await expect.poll(news).toMatch(/The match is starting.*Go!/);
    await page.keyboard.press("Space");
    await expect.poll(() => page.evaluate("effects")).toEqual(expect.arrayContaining(["trail", "settle"]));
    expect(await page.evaluate("sounds")).toBeGreaterThan(0);
    await page.keyboard.press("m");
    await page.evaluate("sounds = 0");
    for (const steps of [0, 2, 4, 6, 8]) {
      for (const key of ["wallLeft", ...new Array(steps).fill("right"), "hard"])
        for (const down of [true, false]) rival.send({ type: "input", key, down });
      await expect.poll(() => rival.boards[0].pieces).toBe(steps / 2 + 1);
      await expect
        .poll(() => page.locator(".board:not(.own) .kpp dd").innerText())
        .toBe((rival.boards[0].keys / rival.boards[0].pieces).toFixed(2));
    }
    await expect.poll(news).toMatch(/\d+ incoming/);
    await expect
      .poll(() => page.evaluate("effects"))
      .toEqual(expect.arrayContaining(["sweep", "sparks", "bolt", "throb"]));
    const pulsesMs = await page.evaluate(() =>
      document
        .getAnimations()
        .flatMap(({ effect }) => (effect.getTiming().iterations > 1 ? effect.getTiming().duration : [])),
    );
    expect(Math.min(...pulsesMs)).toBeGreaterThan(1000 / 3);
    rival.send({ type: "leave" });
    await expect.poll(news).toContain("wins. Rival left the match.");
    expect(await page.evaluate("sounds")).toBe(0);
  },
);

browserTest("with reduced motion nothing is animated, and the title screen plays no match", async () => {
  const { page, rival, server } = await inProcessDuel({ prepare: recording, reducedMotion: "reduce" });
  const [calm, lively] = [await openPage(server.url, { reducedMotion: "reduce" }), await openPage(server.url)];
  await lively.locator(".live .well").first().waitFor();
  await calm.locator(".rooms li").waitFor();
  expect(await calm.locator(".live").count()).toBe(0);
  expect(rival.messages.filter(({ spectators }) => spectators > 0)).toEqual([]);
  await page.keyboard.press("Space");
  await expect.poll(() => rival.boards[1].pieces).toBe(1);
  rival.send({ type: "leave" });
  await expect.poll(() => textOf(page)).toContain("left the match");
  expect(await page.evaluate("effects")).toEqual([]);
});
