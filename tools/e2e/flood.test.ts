import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { get } from "./support/fixture.ts";
import { browserKeys, terminalKeys } from "./support/keys.ts";
import { finished, startServer, wellduel } from "./support/processes.ts";
import { dropPiece, plainClient, playPiece, spectator } from "./support/socket.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const CONNECTIONS = 14;
const ROOMS_EACH = 360;
/** Each of these starts a match, and ends the one before. */
const CREATE = { type: "create", partner: "x", ready: true };

/** One wave from another address. It has been sent, but not yet answered, when this returns. */
async function flood(url) {
  const connect = () => plainClient(url, "Flood", { localAddress: "127.0.0.2" });
  const clients = await Promise.all(Array.from({ length: CONNECTIONS }, connect));
  for (const client of clients) {
    for (let count = 0; count < ROOMS_EACH; count++) client.send(CREATE);
    client.send({ type: "leave" });
  }
  return clients;
}

browserTest(
  "a browser's match with a terminal is stored beside a flood of new rooms, and its replay verifies",
  async () => {
    const server = await startServer();
    const page = await openPage(server.url, { ...STILL, saved: { name: "Ada" } });
    const { invite, code } = await createRoom(page);
    const terminal = openTerminal(["play", invite, "--name", "Grace"]);
    await terminal.shows(/Ada[\s\S]*Grace/);
    const watcher = await spectator(server.url, code);
    terminal.type(KEYS.enter);
    await button(page, "Ready").click();
    await watcher.reaches("countdown");

    const flooders = await flood(server.url);
    await watcher.reaches("playing");
    await playPiece(watcher, 0, browserKeys(page));
    const drop = () => dropPiece(watcher, 1, () => terminalKeys(terminal)("hard"));
    const isNearTheTop = () => watcher.boards[1].rows.slice(16).some((row) => /[^.]/.test(row));
    while (watcher.room.phase === "playing" && !isNearTheTop()) await drop();
    // The second wave's matches end along with this one, and compete with it for storage.
    await flood(server.url);
    while (watcher.room.phase === "playing") await drop();

    expect(flooders.some(({ room }) => room !== null)).toBe(true);
    expect(flooders.flatMap((each) => each.errors())).toContain("too_many_rooms");
    await expect.poll(() => watcher.room.result).toMatchObject({ winner: 0, reason: "topout", stored: true });
    await terminal.shows(/Ada wins/);
    await expect.poll(() => textOf(page)).toContain("Ada wins");

    const { match, players } = watcher.room.result;
    expect(await get(server.url, `matches/${match}`)).toMatchObject({ status: 200, winner: 0, players });
    const verified = await finished(wellduel(["replay", `${server.url}/m/${match}`, "--verify"]));
    expect(verified).toMatchObject({ code: 0, stdout: expect.stringMatching(/Ada wins.*\nVerified/) });
  },
);
