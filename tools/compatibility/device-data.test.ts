import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readPreferences } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { settingsStore } from "../../packages/cli/src/terminal/settings/settings-store.ts";
import { browserTest, openPage, textOf } from "../e2e/support/browser.ts";
import { freshUser, ROOT, scratchFolder } from "../e2e/support/processes.ts";
import { openTerminal } from "../e2e/support/terminal.ts";
import { copyOfDatabase, RELEASE, readJson, request, virtualServer } from "./support.ts";

const expected = readJson(RELEASE, "expected.json");
const browser = readJson(RELEASE, "browser.json");

const privateServer = () =>
  virtualServer({
    file: copyOfDatabase(RELEASE),
    house: { password: "offen sésame" },
    webRoot: join(ROOT, "dist/web"),
  });

/** A device keeps its records by the server's address, and the port is new on each run. */
const movedTo = ({ url }, text) => text.replaceAll(expected.url, url);

/** To be there, the device has used its saved password, its profile's secret and its seat's token. */
async function expectBackInRoom(server, name) {
  const players = async () => (await (await request(server, "GET /api/admin/players")).json()).players;
  const before = expected.players.find((player) => player.name === name);
  await expect.poll(players).toContainEqual(expect.objectContaining(before));
}

test("the release's settings.toml is read whole, and left as it is", () => {
  const folder = scratchFolder();
  cpSync(join(RELEASE, "terminal"), folder, { recursive: true });
  const store = settingsStore(folder);
  expect(JSON.parse(store.read("preferences"))).toMatchObject({
    ...{ name: "Tess", partner: "Zoë", language: null, echo: true, chat: true, botLevel: 2, rules: "modern" },
    ...{ public: true, recentServers: [`${expected.url}/`], das: 10, arr: 1, soft: 0 },
    ...{ theme: "light", palette: "pattern", ascii: "auto", ghost: false, grid: true },
    keys: { single: { hold: ["KeyV", "Numpad4"] }, right: { hard: ["Enter", "NumpadEnter"] } },
  });
  expect(store.mistakes()).toEqual([]);
  expect(readFileSync(join(folder, "settings.toml"))).toEqual(readFileSync(join(RELEASE, "terminal/settings.toml")));
});

test.runIf(process.platform === "linux")("a terminal keeps its password, profile, seat and best score", async () => {
  const [server, env] = [await privateServer(), freshUser({ NO_COLOR: "1" })];
  const saved = (name) => movedTo(server, readFileSync(join(RELEASE, "terminal", name), "utf8"));
  function write(path, text) {
    mkdirSync(dirname(join(env.HOME, path)), { recursive: true });
    writeFileSync(join(env.HOME, path), text);
  }
  for (const name of ["settings.toml", "passwords.json", "profiles.json", "bests.json"])
    write(`.config/wellduel/${name}`, saved(name));
  // A seat is kept for a day, under the id of a process that has ended. Linux has no id this high.
  const seat = { ...JSON.parse(saved("seat.json")), savedMs: Date.now() };
  write(".local/share/wellduel/seats/99999999.json", JSON.stringify(seat));
  const terminal = openTerminal(["play", server.url], { env });
  await expectBackInRoom(server, "Tess");
  await terminal.shows("Personal best: 236");
});

test("a browser's preferences are read whole", () => {
  const { format, ...saved } = JSON.parse(browser.localStorage["wellduel.preferences"]);
  expect(saved).toMatchObject({
    name: "Wendy",
    das: 9,
    echo: false,
    keys: { single: { left: ["ArrowLeft", "KeyJ"] } },
  });
  expect(readPreferences({ format, ...saved })).toMatchObject({ values: saved, mistakes: [] });
});

browserTest("a browser keeps its password, profile, seat, theme and best score", async () => {
  const server = await privateServer();
  const restore = (saved) => {
    Object.assign(localStorage, saved.localStorage);
    Object.assign(sessionStorage, saved.sessionStorage);
  };
  const prepare = (page) => page.addInitScript(restore, JSON.parse(movedTo(server, JSON.stringify(browser))));
  const page = await openPage(server.url, { prepare, colorScheme: "dark" });
  await expectBackInRoom(server, "Wendy");
  await expect.poll(() => textOf(page)).toContain("Personal best: 212");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("light");
});
