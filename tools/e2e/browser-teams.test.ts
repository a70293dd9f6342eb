import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { terminalKeys } from "./support/keys.ts";
import { startServer } from "./support/processes.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };

browserTest("two browsers, a terminal and a bot play two against two", async () => {
  const server = await startServer();
  const ada = await openPage(server.url, { ...STILL, saved: { name: "Ada", botLevel: 1 } });
  const { invite } = await createRoom(ada);
  await ada.getByRole("textbox", { name: "Seats" }).fill("4");
  await ada.keyboard.press("Enter");
  await button(ada, "Teams: 2").click();

  // Each joins the smaller team: Ada and Grace are blue, and Lin and the bot orange.
  await ada.getByRole("list", { name: "Orange team" }).waitFor({ state: "attached" });
  const lin = await openPage(invite, { ...STILL, ...PHONE, saved: { name: "Lin" } });
  await ada.getByRole("list", { name: "Orange team" }).getByText("Lin").waitFor();
  const grace = openTerminal(["play", invite, "--name", "Grace"]);
  await ada.getByRole("list", { name: "Blue team" }).getByText("Grace").waitFor();
  await button(ada, "Add a bot").click();
  await grace.shows(/Level 1/);
  grace.type(KEYS.enter);
  await button(lin, /^Ready$/).tap();
  await button(ada, /^Ready$/).click();

  await button(lin, /^Aim at Grace/).tap();
  await button(lin, /^Aim at Grace.*Your target/).waitFor();
  await button(lin, "Aim Chosen").waitFor();
  await button(ada, /^Aim at Lin/).click();
  await button(lin, /^Aim at Ada.*Aims at you/).waitFor();
  expect(await button(ada, /^Grace.*Blue team/).getAttribute("aria-disabled")).toBe("true");
  const [figures, summary] = await Promise.all(
    [".second .stats", ".summary"].map((selector) => ada.locator(selector).boundingBox()),
  );
  expect(figures.y + figures.height).toBeLessThanOrEqual(summary.y);

  while (!(await textOf(ada)).includes("You are out, and your team plays on."))
    await ada.keyboard.press("Space", { delay: 30 });
  await grace.shows(/3 of 4 left/);
  await button(ada, /^Follow Grace/).click();
  await expect.poll(() => ada.locator(".board").first().getAttribute("aria-label")).toMatch(/^Grace/);

  while (!grace.text().includes("Orange team wins")) await terminalKeys(grace)("hard");
  for (const [page, place] of [
    [ada, "2nd"],
    [lin, "1st"],
  ]) {
    await expect.poll(() => textOf(page)).toMatch(new RegExp(`Orange team wins[^]*You placed ${place} of 2`));
    await page.locator(".standings tbody tr").nth(3).waitFor();
    const rows = await page.locator(".standings tbody tr").allTextContents();
    const expected = [/^1▲.*Level 1/, /^1▲Lin/, /^2●Ada/, /^2●Grace/];
    expect(
      expected.map((row) => rows.filter((each) => row.test(each)).length),
      rows.join("\n"),
    ).toEqual([1, 1, 1, 1]);
  }
});
