import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browserTest, button, openPage, STILL, textOf } from "./support/browser.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { finished, freshUser, oneLine, scratchFolder, wellduel } from "./support/processes.ts";

browserTest("a link opens one room however often it is reloaded, and its set-up goes to a file and back", async () => {
  const { url } = await inProcessServer();
  const page = await openPage(`${url}/new-room/league/lockDelay=20`, STILL);
  await expect.poll(() => textOf(page)).toContain("Lock delay 20 frames");
  const room = page.url();
  await button(page, "Custom rules").click();
  await page.waitForURL(`${room}/rules`);
  await page.reload();
  await button(page, "Save and share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export a file").click()]);
  const buffer = readFileSync(await download.path());
  await button(page, "Preset: Classic").click();
  await button(page, "Discard them").click();
  await expect.poll(() => textOf(page)).toContain("Nothing differs");
  await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect.poll(() => page.locator("#invite").inputValue()).toMatch(/\/new-room\/league\/lockDelay=20$/);
  await page.goBack();
  await expect.poll(() => textOf(page)).toContain("Lock delay 20 frames");
  expect([page.url(), room]).toEqual([room, expect.stringMatching(/\/r\/\w{5}$/)]);
});

test("a wrong --rules-file is one line that names the field and its range", async () => {
  const file = join(scratchFolder(), "rules.json");
  writeFileSync(file, '\ufeff{"format":"wellduel-rules","version":1,"preset":"modern","custom":{"lockDelay":-1}}\r\n');
  expect(await finished(wellduel(["--rules-file", file], { env: freshUser({ LANG: "C" }) }))).toMatchObject(
    oneLine("lockDelay.* must be a whole number from 0 to 300"),
  );
});
