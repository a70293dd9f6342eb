import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { fakeLeaderboard } from "./support/leaderboard.ts";
import { spectator } from "./support/socket.ts";

const saved = (page, name) => page.evaluate((key) => JSON.parse(localStorage["wellduel.preferences"])[key], name);

browserTest("a few values all show, and a long range takes a typed number", async () => {
  const server = await inProcessServer();
  const page = await openPage(server.url, STILL);
  await button(page, "Rules: Classic").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Rules: Retro", pressed: true }).waitFor();
  const watcher = await spectator(server.url, (await createRoom(page)).code);
  expect(watcher.room.rules).toBe("retro");

  await button(page, "Options").click();
  await button(page, "Look").click();
  await page.getByRole("textbox", { name: "Volume" }).fill("100");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Volume: Next", disabled: true }).waitFor();

  await button(page, "Game").click();
  const das = page.getByRole("textbox", { name: "(DAS)" });
  await das.fill("31");
  await das.press("Enter");
  await expect.poll(() => page.getByRole("alert").innerText()).toMatch(/^Type 1 to 30 frames, .* or 17 to 500 ms/);
  await das.fill("6");
  await das.blur();
  await expect.poll(() => das.inputValue()).toBe("6 f · 100 ms");
  expect(await page.getByRole("alert").count()).toBe(0);
  await das.fill("9");
  await das.press("Escape");
  expect([await das.inputValue(), await saved(page, "das")]).toEqual(["6 f · 100 ms", 6]);
});

browserTest("a longer list drops down", async () => {
  const { url } = await inProcessServer({ stores: true });
  const page = await openPage(`${url}/leaderboard?page=8`, { ...STILL, prepare: fakeLeaderboard });
  await page.getByRole("combobox", { name: "Page" }).selectOption("3");
  await page.getByRole("button", { name: "Page: 3", pressed: true }).waitFor();
});

browserTest(
  "a double click steps twice, but presses no other button twice, nor the one that takes its place",
  async () => {
    const page = await openPage(`${(await inProcessServer()).url}/settings/game`, STILL);
    const secondClick = async () => {
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };
    await button(page, "(DAS): Next").click();
    await expect.poll(() => textOf(page)).toContain("11 f");
    await secondClick();
    expect(await saved(page, "das")).toBe(12);

    await button(page, "Keys").click();
    const last = button(page, "Hold: Remove R Shift");
    await last.click();
    await last.waitFor({ state: "detached" });
    await secondClick();
    expect((await saved(page, "keys")).single.hold).toEqual(["KeyC", "ShiftLeft"]);

    await button(page, "Game").click();
    await button(page, "Open a practice board").click();
    await button(page, "Stop practising").hover();
    await secondClick();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await textOf(page)).toContain("Stop practising");
  },
);
