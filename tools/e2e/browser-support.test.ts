import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browserTest, button, openPage, STILL } from "./support/browser.ts";
import { tooNewInScripts, tooNewInStyles } from "./support/browser-support.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { ROOT } from "./support/processes.ts";

const ASSETS = join(ROOT, "dist/web/assets");
const built = (extension) =>
  readdirSync(ASSETS).flatMap((name) => (name.endsWith(extension) ? readFileSync(join(ASSETS, name), "utf8") : []));

/** What the page uses only where it is there, or does not miss. */
const OPTIONAL = [
  // The page and its worker supply it.
  ...[".DecompressionStream", "DecompressionStream"],
  ".getLayoutMap",
  "navigator.keyboard",
  // In preact.
  ".moveBefore",
  // In uPlot: two for dragging, which is off, and two names of its own options for bars.
  ...[".movementX", ".movementY", ".radius", ".unit"],
  // In tetris-fumen: the name of one of its own options.
  ".separator",
  // In zod and fflate.
  "Error.captureStackTrace",
  "-webkit-tap-highlight-color",
  "cursor: default",
  "cursor: pointer",
];

test("the page's scripts and styles need nothing that the oldest browsers lack", () => {
  const used = [...tooNewInScripts(built(".js")), ...built(".css").flatMap(tooNewInStyles)];
  expect(used.filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

test("the check finds new functions, methods, patterns and styles", () => {
  const script = "a.checkVisibility(); URL.canParse(b); Object.groupBy(c); new OffscreenCanvas(); /(?<=a)b/; d.at(0)";
  expect(tooNewInScripts([script])).toEqual([
    ".checkVisibility",
    "Object.groupBy",
    "OffscreenCanvas",
    "URL.canParse",
    "lookbehind",
  ]);
  const sheet = "@starting-style{a:popover-open{--b:light-dark(red,blue);field-sizing:content;top:1lh;color:red}}";
  expect(tooNewInStyles(sheet)).toEqual(
    expect.arrayContaining([":popover-open", "@starting-style", "field-sizing", "lh", "light-dark()"]),
  );
});

browserTest("without what Safari 16 lacks, the arrows move the focus, and a gzipped replay opens", async () => {
  const prepare = (page) =>
    page.addInitScript("delete window.DecompressionStream; delete Element.prototype.checkVisibility");
  const page = await openPage((await inProcessServer({ stores: true })).url, { ...STILL, prepare });
  await page.locator(".button.main:focus").waitFor();
  await page.keyboard.press("ArrowDown");
  expect(await page.locator(":focus").innerText()).toContain("Quick match");
  await button(page, "Leaderboard").click();
  async function open(buffer) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a replay").click()]);
    await chooser.setFiles({ name: "replay.json.gz", mimeType: "application/gzip", buffer });
  }
  const replay = readFileSync(join(ROOT, "tools/fixtures/format-1/modern.json.gz"));
  await open(replay.subarray(0, replay.length >> 1));
  await page.locator(".notices p", { hasText: "cut short" }).waitFor();
  await open(replay);
  await page.locator(".timeline").waitFor();
});
