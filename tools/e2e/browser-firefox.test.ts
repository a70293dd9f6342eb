import { expect, onTestFinished } from "vitest";
import { FIREFOX_NAMES, launchFirefox } from "../common/firefox.ts";
import { readWell } from "./support/browser.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { needing } from "./support/programs.ts";
import { dropPiece, pictureOf, spectator } from "./support/socket.ts";

const firefoxTest = needing("Firefox", FIREFOX_NAMES).test;

const press = (page, label) => page.locator(`button::-p-text(${label})`).click();
const textOf = (page) => page.evaluate(() => document.body.textContent);
const wellsOf = async (page) => Promise.all((await page.$$(".well canvas")).map((well) => well.evaluate(readWell)));

firefoxTest("in Firefox, a friend joins by the link, and both play to a result", async () => {
  const [server, browser] = await Promise.all([inProcessServer(), launchFirefox()]);
  onTestFinished(() => browser.close());
  const faults = [];
  async function open(url, name) {
    // A tab behind another would draw no frames.
    const page = await (await browser.createBrowserContext()).newPage({ type: "window" });
    page.on("pageerror", (error) => faults.push(error.message));
    await page.evaluateOnNewDocument(
      (saved) => localStorage.setItem("wellduel.preferences", saved),
      JSON.stringify({ name, language: "en", effects: "off" }),
    );
    await page.goto(url);
    return page;
  }
  const ada = await open(server.url, "Ada");
  await press(ada, "Create a room");
  const invite = await (await ada.waitForSelector("#invite")).evaluate(({ value }) => value);
  const bea = await open(invite, "Bea");
  await expect.poll(() => textOf(ada)).toContain("Bea");
  const watcher = await spectator(server.url, invite.split("/").at(-1));
  for (const page of [ada, bea]) await press(page, "Ready");
  await server.skipCountdown(watcher);

  await dropPiece(watcher, 0, () => ada.keyboard.press(" "));
  expect(watcher.boards[0].pieces).toBeGreaterThan(0);
  while (watcher.room.phase === "playing") await dropPiece(watcher, 1, () => bea.keyboard.press(" "));
  for (const page of [ada, bea]) await expect.poll(() => textOf(page)).toMatch(/Ada wins[\s\S]*Bea topped out/);
  const pictures = () => watcher.boards.map(pictureOf);
  await expect.poll(() => wellsOf(ada)).toEqual(pictures());
  await expect.poll(() => wellsOf(bea)).toEqual(pictures().reverse());
  expect(faults).toEqual([]);
});
