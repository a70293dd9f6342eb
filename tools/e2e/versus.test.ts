import { expect } from "vitest";
import { browserTest, button, createRoom, openPage, textOf, wellOf } from "./support/browser.ts";
import { browserKeys, terminalKeys } from "./support/keys.ts";
import { startServer } from "./support/processes.ts";
import { dropPiece, pictureOf, playPiece, spectator } from "./support/socket.ts";
import { KEYS, openTerminal, WELLS } from "./support/terminal.ts";

const hasGarbage = ({ rows }) => rows.some((row) => row.includes("G"));
/** On a slow machine, a side that only waited would top out. */
const mustPlay = ({ incoming, piece }) => incoming.length > 0 || piece?.cells.some(([, y]) => y < 14);

browserTest("a browser plays a terminal to a result, while others watch", async () => {
  const server = await startServer();
  const page = await openPage(server.url, { saved: { name: "Ada" } });
  const { invite, code } = await createRoom(page);
  const terminal = openTerminal(["play", invite, "--name", "Grace"]);
  await terminal.shows(/Ada[\s\S]*Grace/);
  await expect.poll(() => textOf(page)).toContain("Grace");
  const watcher = await spectator(server.url, code);

  terminal.type(KEYS.enter);
  await button(page, "Ready").click();
  await watcher.reaches("playing");

  // In each direction: one side plays until it has sent garbage, and the other until that has risen.
  const keys = [browserKeys(page), terminalKeys(terminal)];
  const wells = [() => wellOf(page, 0), () => terminal.well(WELLS.own)];
  for (const [attacker, victim] of [
    [0, 1],
    [1, 0],
  ]) {
    while (!hasGarbage(watcher.boards[victim])) {
      expect(watcher.room.phase).toBe("playing");
      const seat = mustPlay(watcher.boards[victim]) ? victim : attacker;
      await playPiece(watcher, seat, keys[seat]);
    }
    await expect
      .poll(async () => String(await wells[victim]()) === String(pictureOf(watcher.boards[victim])))
      .toBe(true);
  }

  const lateBrowser = await openPage(`${invite}?watch`);
  const lateTerminal = openTerminal(["watch", invite]);
  await lateTerminal.shows(/Ada.*Grace/);
  await expect.poll(() => textOf(lateBrowser)).toContain("Watching");

  while (watcher.room.phase === "playing") await dropPiece(watcher, 1, () => keys[1]("hard"));
  expect(watcher.room.result).toMatchObject({ winner: 0, reason: "topout" });
  for (const each of [terminal, lateTerminal]) await each.shows(/Ada wins[\s\S]*Grace topped out/);
  const pictures = watcher.boards.map(pictureOf);
  for (const each of [page, lateBrowser]) {
    await expect.poll(() => textOf(each)).toMatch(/Ada wins[\s\S]*Grace topped out/);
    expect([await wellOf(each, 0), await wellOf(each, 1)]).toEqual(pictures);
  }
  // The result covers the upper part of a terminal's wells.
  const lowest = (rows) => rows.slice(-6);
  expect([WELLS.own, WELLS.rival].map(lateTerminal.well).map(lowest)).toEqual(pictures.map(lowest));
  expect([WELLS.rival, WELLS.own].map(terminal.well).map(lowest)).toEqual(pictures.map(lowest));

  terminal.type(KEYS.enter);
  await expect.poll(() => textOf(page)).toContain("Grace wants a rematch");
  await button(page, "Rematch").click();
  await watcher.reaches("countdown");
  expect(watcher.room.seats.map(({ wins }) => wins)).toEqual([1, 0]);
  await terminal.shows(/1 win/);
});
