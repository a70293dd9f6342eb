import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase, DATABASE_FILE, openDatabase } from "@wellduel/server/storage";
import { expect, test } from "vitest";
import { browserTest, button, openPage, STILL, textOf, wellOf } from "./support/browser.ts";
import { FIXTURES, fixtureData, get, KEPT } from "./support/fixture.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { terminalKeys } from "./support/keys.ts";
import { finished, scratchFolder, startServer, wellduel } from "./support/processes.ts";
import { dropPiece, spectator } from "./support/socket.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const shows = (page, expected) => expect.poll(() => textOf(page)).toMatch(expected);

/** The keys in a running server's journal, each packed as a number. It reads a copy, so that the server's files stay its own. */
async function journalledKeysIn(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  const db = await openDatabase(join(copy, DATABASE_FILE));
  const rows = await db
    .selectFrom("live_log")
    .select("batch")
    .execute()
    .finally(() => closeDatabase(db));
  return rows.flatMap(({ batch }) => JSON.parse(batch).entries).filter(Number.isInteger);
}

// The viewer opens a file only if Chromium's engine reaches the hash that Node's wrote into it.
browserTest("the replays of format 1 give the same hash in Chromium, and a bad file says why", async () => {
  const page = await openPage((await inProcessServer({ stores: true })).url);
  await button(page, "Leaderboard").click();
  async function open(file) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a replay file").click()]);
    await chooser.setFiles(file);
  }
  for (const [name, verdict] of [
    ["modern", "Ada wins"],
    ["classic", "Level 4 wins"],
    ["retro", "Level 4 wins"],
    ["sprint", "Finished"],
  ]) {
    await open(join(FIXTURES, `${name}.json.gz`));
    await page.getByRole("slider").press("End");
    await shows(page, verdict);
    await page.keyboard.press("Escape");
  }
  await open({ name: "x.json.gz", mimeType: "application/gzip", buffer: Buffer.from("hello") });
  await shows(page, "not a Wellduel replay");
});

browserTest("a shared link plays a replay, which steps, seeks back and downloads", async () => {
  const { url } = await startServer(fixtureData());
  const page = await openPage(`${url}/m/${KEPT.ratedMatch}`);
  await page.getByRole("slider").fill("1200");
  await button(page, "Next frame").click();
  await page.getByRole("slider").fill("1200");
  await shows(page, "0:20.00");
  const before = await wellOf(page, 0);
  for (const key of ["ArrowRight", "Period", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "0:20.01");
  await page.keyboard.press("Comma");
  await shows(page, "0:20.00");
  expect([await wellOf(page, 0), await page.locator("#invite").inputValue()]).toEqual([before, page.url()]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  expect((await finished(wellduel(["replay", await download.path(), "--verify"]))).stdout).toContain("a21de604");
});

test("the terminal plays a replay file with no server", async () => {
  const terminal = openTerminal(["replay", join(FIXTURES, "classic.json.gz")]);
  await terminal.shows(/Ada.*\[BOT\] Level 4/);
  terminal.type(` ${KEYS.right.repeat(5)}`);
  await terminal.shows("Level 4 wins · Ada topped out.");
  terminal.type(`${KEYS.left.repeat(5)}..`);
  await terminal.shows("0:00.03");
  terminal.type(KEYS.escape);
  expect((await terminal.exited).exitCode).toBe(0);
});

browserTest(
  "a browser and a terminal meet by quick match, outlast a killed server, and find the result in their profiles",
  async () => {
    const data = ["--data", scratchFolder()];
    const first = await startServer(data);
    const page = await openPage(first.url, { ...STILL, saved: { name: "Ada" } });
    await button(page, "Quick match").click();
    await button(page, "Play a bot").click();
    await shows(page, /Looking for an opponent[\s\S]*\[BOT\]/);
    const terminal = openTerminal(["play", first.url, "--name", "Grace"]);
    await terminal.shows("Quick match");
    terminal.type(KEYS.down + KEYS.enter);
    await terminal.shows(/Grace.*Ada/);
    await shows(page, /Rated[\s\S]*0:0[1-9]/);
    // A win changes ratings only once a piece has been placed. The kill comes when the journal has it.
    const watcher = await spectator(first.url, page.url().split("/").at(-1));
    await expect.poll(() => watcher.boards).toHaveLength(2);
    const seat = watcher.room.seats.findIndex(({ name }) => name === "Grace");
    await dropPiece(watcher, seat, () => terminalKeys(terminal)("hard"));
    await expect.poll(() => journalledKeysIn(data[1]), { interval: 250 }).not.toEqual([]);

    first.child.kill("SIGKILL");
    await terminal.shows("Reconnecting");
    await startServer([...data, "--port", String(first.port)]);
    await page.locator(".banner.count").first().waitFor();
    terminal.type(KEYS.escape);
    await terminal.shows("Leave this game?");
    terminal.type(KEYS.right + KEYS.enter);
    await shows(page, /Ada wins[\s\S]*1662 \+162\s+1338 -162/);

    await button(page.getByRole("dialog"), "Leave").click();
    await button(page, "Profile").click();
    await shows(page, /Rating 1662[\s\S]*provisional[\s\S]*Grace\s+Won/);
    await button(page, "Link a device").click();
    await shows(page, "under Profile");
    const [code] = /\w{5}-\w{5}/.exec((await textOf(page)).split("Enter ")[1]);

    await terminal.shows("Leaderboard");
    terminal.type(KEYS.down.repeat(13) + KEYS.enter);
    await terminal.shows(/Rating 1338[\s\S]*provisional[\s\S]*Against people +0 W 1 L/);
    terminal.type(KEYS.left);
    await terminal.shows(/Ada +Lost/);
    terminal.type(KEYS.down.repeat(2) + code + KEYS.enter);
    await terminal.shows("This device keeps Grace too");
    terminal.type(KEYS.right + KEYS.enter);
    await terminal.shows(/Rating 1662[\s\S]*Play as +< Ada >[\s\S]*Against people +1 W 0 L/);
  },
);

test("a match against a bot comes back after a restart, and the bot with it", async () => {
  const data = ["--data", scratchFolder()];
  const first = await startServer(data);
  const terminal = openTerminal(["play", first.url]);
  await terminal.shows("Play a bot");
  terminal.type(KEYS.down.repeat(2) + KEYS.enter);
  const botCells = () => terminal.well(51).slice(-8).join("").replaceAll(".", "").length;
  await expect.poll(botCells).toBeGreaterThan(0);
  first.child.kill("SIGTERM");
  expect([await first.exited, readdirSync(data[1]).includes("wellduel.db")]).toEqual([0, true]);
  await terminal.shows("Reconnecting");
  const before = botCells();
  await startServer([...data, "--port", String(first.port)]);
  await expect.poll(botCells).not.toBe(before);
  expect(terminal.text()).toContain("[BOT] Level 2");
});

test("a data folder of format 4 opens whole, and a provisional rating is ranked below an established one", async () => {
  const data = scratchFolder();
  cpSync(join(FIXTURES, "../format-4/data"), data, { recursive: true });
  const { url } = await startServer(["--data", data]);
  const { items } = await get(url, "leaderboard?size=2");
  expect(items.map(({ name, provisional }) => [name, provisional])).toEqual([
    ["Grace", undefined],
    ["Ada", true],
  ]);
  expect(items[0].rating).toBeLessThan(items[1].rating);
  const terminal = openTerminal(["play", url]);
  await terminal.shows("Leaderboard");
  terminal.type(KEYS.down.repeat(12) + KEYS.enter);
  await terminal.shows(/\? Provisional[\s\S]*Grace +1432 ± 200[\s\S]*Ada +1662\? ± 290/);
  const { matches } = await get(url, "me", { headers: { authorization: `Bearer ${KEPT.ada.secret}` } });
  expect(matches).toHaveLength(4);
  const [newest] = (await get(url, `profiles/${items[0].id}/matches`)).items;
  for (const id of [KEPT.ratedMatch, newest.id])
    expect(await finished(wellduel(["replay", `${url}/m/${id}`, "--verify"]))).toMatchObject({ code: 0, stderr: "" });
});
