import { expect } from "vitest";
import { positionFromFumen } from "../../packages/client-core/src/practice/fumen.ts";
import { browserTest, button, openPage, STILL, wellOf } from "./support/browser.ts";
import { inPlay } from "./support/in-process-server.ts";
import { startServer } from "./support/processes.ts";

browserTest("lose to a bot, review, retry the worst move, undo, and copy the position", async () => {
  const page = await openPage((await startServer()).url, {
    ...STILL,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const copied = async () => {
    await button(page, "Copy position").click();
    await page.getByText("Fumen copied.").waitFor();
    return positionFromFumen(await page.evaluate(() => navigator.clipboard.readText())).position;
  };
  await button(page, "Play a bot").click();
  await inPlay(page);
  // Unlike a real Space, this one cannot press Rematch if it comes after the result.
  await page.waitForFunction(
    () => {
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
      return document.querySelector(".dialog")?.textContent.includes("Level 2 wins");
    },
    null,
    { polling: 50 },
  );

  await button(page, "Review").click();
  await page.getByText(/mistakes? in \d+ placements/).waitFor();
  expect(await page.locator(".finding").innerText()).toMatch(/Mistake 1, at.*Your move.*Better/s);
  const address = page.url();
  await button(page, "Fumen").click();
  const reviewed = await copied();

  await button(page, "Retry this move").click();
  await button(page, "Undo").waitFor();
  await inPlay(page);
  // The falling piece is above these rows.
  const rows = reviewed.rows.slice(0, 16).map((row) => row.replace(/\w/g, "#"));
  await expect.poll(async () => (await wellOf(page, 0)).toReversed().slice(0, rows.length)).toEqual(rows);
  const before = await wellOf(page, 0);
  expect(await button(page, "Undo").isEnabled()).toBe(false);
  await page.keyboard.press("Space");
  await button(page, "Undo").click();
  await expect.poll(() => button(page, "Redo").isEnabled()).toBe(true);
  await expect.poll(() => wellOf(page, 0)).toEqual(before);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "Set up").click();
  await button(page, "Copy position").click();
  const practised = () => page.evaluate(() => navigator.clipboard.readText()).then(positionFromFumen);
  await expect.poll(practised).toMatchObject({ position: { rows: reviewed.rows, hold: reviewed.hold } });
  expect((await practised()).position.queue.slice(0, reviewed.queue.length)).toBe(reviewed.queue);

  await page.locator(".dialog").getByRole("button").first().click();
  await button(page, "Leave").click();
  await page.locator(".dialog").getByRole("button", { name: "Leave" }).click();
  await page.waitForURL(`${address}&piece=*`);
  await page.reload();
  await page.getByText(/Mistake 1, at/).waitFor();
});
