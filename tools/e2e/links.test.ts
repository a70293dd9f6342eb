import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { fixtureData, KEPT } from "./support/fixture.ts";
import { startServer } from "./support/processes.ts";

browserTest("a private server's link opens after the password, and Back never returns to what was closed", async () => {
  const { url } = await startServer([...fixtureData(), "--password", "sesame"]);
  const page = await openPage(`${url}/m/${KEPT.ratedMatch}`, STILL);
  const isAt = (path, words) =>
    expect
      .poll(async () => [page.url().slice(url.length), await textOf(page)])
      .toEqual([expect.stringMatching(`^${path}$`), expect.stringContaining(words)]);
  const atReplay = () => isAt("/m/\\w+", "Previous frame");
  const atProfile = () => isAt("/p/\\w+", "Rated matches");
  const atHome = () => isAt("/", "Create a room");
  await page.getByLabel("Password").fill("sesame");
  await page.keyboard.press("Enter");
  await atReplay();
  const entries = await page.evaluate("history.length");
  await page.keyboard.press("Escape");
  await atHome();
  expect(await page.evaluate("history.length")).toBe(entries);

  for (const name of ["Leaderboard", "Profile", "Replay"]) {
    await button(page, name).click();
    await { Leaderboard: () => isAt("/leaderboard", "Grace"), Profile: atProfile, Replay: atReplay }[name]();
  }
  await page.keyboard.press("Escape");
  await atProfile();
  await page.goForward();
  await atReplay();
  await page.goBack();
  await atProfile();
  await page.goBack();
  await isAt("/leaderboard", "Grace");
  await button(page, "Back").click();
  await atHome();

  const { code } = await createRoom(page);
  await button(page, "Options").click();
  await isAt("/settings/game", "Local echo");
  await page.reload();
  await isAt("/settings/game", "Local echo");
  await page.keyboard.press("Escape");
  await isAt(`/r/${code}`, "For this machine only");
  await page.goBack();
  await atHome();
  await button(page, "Quick match").click();
  await isAt("/quick", "Looking for");
  await page.keyboard.press("Escape");
  await atHome();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
