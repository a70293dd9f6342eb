import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test, vi } from "vitest";
import { causesOf } from "../testing/test-series.ts";
import { testServer } from "../testing/test-server.ts";
import { tournamentServer, viewOf } from "../testing/test-tournament.ts";
import { Feed } from "./feed.ts";
import { PacedQueue } from "./paced-queue.ts";

const CREATE = { type: "createTournament", title: "Cup" };
const CHANGES = { features: ["tournaments", "tournamentChanges"] };
const shown = (client) => ({ ...viewOf(client), type: 0, nowMs: 0, standings: 0 });
const said = (client) => client.all("tournamentChat").flatMap(({ lines }) => lines.map(({ text }) => text));

test("each mistake gets its own error", async () => {
  const { create, open, member } = await tournamentServer();
  const { code, organiser, players, start } = await create(["Ada"]);
  const [[ada], guest, old] = [players, open("Guest"), await member("Old", { features: [] })];
  await start();
  await organiser.ask({ ...CREATE, rules: "league" });
  for (const type of ["enterTournament", "startTournament"]) await ada.ask({ type, code });
  for (const type of ["enterTournament", "tournamentChat"]) await guest.ask({ type, code, text: "Hi" });
  await old.ask({ type: "watchTournament", code });
  expect([organiser, ada, guest, old].map(causesOf)).toEqual([
    ["too_few_entrants", "needs_update"],
    ["already_entered", "not_organiser"],
    ["needs_profile", "not_watching"],
    ["needs_tournaments"],
  ]);
  const unstored = await testServer().greeted("Ada", CHANGES).ask(CREATE);
  expect(unstored.errors()).toEqual(["storage_down"]);
});

test("those who enter at once share transactions, and one's refusal is not the others'", async () => {
  const { create, member, skip, disk } = await tournamentServer();
  const { code, players, view, manage } = await create(["Ada"]);
  await manage({ kind: "remove", entrant: players[0].id });
  const others = [];
  for (const name of "BCDEFG") others.push(await member(name));
  const call = vi.spyOn(disk.direct, "call");
  async function enterAtOnce(clients) {
    for (const client of clients) client.say({ type: "enterTournament", code });
    await skip(0);
  }
  await enterAtOnce(others.slice(0, 4));
  expect(call.mock.calls.filter(([name]) => name === "changeTournament")).toHaveLength(2);
  await enterAtOnce([others[4], players[0], others[5]]);
  expect([view().entrants.length, ...[...players, ...others].flatMap(causesOf)]).toEqual([6, "kept_out"]);
});

test("wrong codes count as guesses", async () => {
  const guest = (await tournamentServer({ limits: { guessesPerConnection: 2 } })).open("Guest");
  for (const code of ["CCCCCCCC", "nonsense", "FFFFFFFF"]) await guest.ask({ type: "watchTournament", code });
  expect(guest.errors()).toEqual(["no_tournament", "no_tournament", "too_many_guesses"]);
});

test("a watcher who cannot show new rules is told, and is not sent them", async () => {
  const { create, open } = await tournamentServer();
  const { code, manage } = await create([], {}, { features: ["tournaments", "customRules"] });
  const guest = await open("Guest").ask({ type: "watchTournament", code });
  await manage({ kind: "configure", settings: { rules: "league" } });
  expect([viewOf(guest).settings.rules, ...guest.errors()]).toEqual(["modern", "needs_update"]);
});

test("changes add up to the whole view, and a watcher who fell behind is sent it again", async () => {
  const { create, open, skip } = await tournamentServer();
  const { code, organiser, start, manage } = await create(["Ada", "Bob", "Cy"]);
  const guest = await open("Guest", CHANGES).ask({ type: "watchTournament", code });
  await start();
  expect([shown(guest), guest.all("tournament").length]).toEqual([shown(organiser), 1]);
  guest.bufferedBytes = 1e6;
  await manage({ kind: "pause", paused: true });
  await organiser.ask({ type: "tournamentChat", code, text: "Lunch" });
  guest.bufferedBytes = 0;
  await skip(3.1);
  expect([shown(guest), guest.all("tournament").length, said(guest)]).toEqual([shown(organiser), 2, ["Lunch"]]);
});

test("chat is cleaned, limited, kept for those who come later, and not sent to displays", async () => {
  const { create, open } = await tournamentServer();
  const { code, organiser } = await create([]);
  const [guest, display, late] = [open("Guest", { device: "d".repeat(16) }), open("TV", { quiet: true }), open("Late")];
  for (const client of [guest, display]) await client.ask({ type: "watchTournament", code });
  for (let line = 0; line < 6; line++) await guest.ask({ type: "tournamentChat", code, text: `  ${line} ` });
  await late.ask({ type: "watchTournament", code });
  expect([organiser, late, display].map((client) => said(client).join())).toEqual(["0,1,2,3,4", "0,1,2,3,4", ""]);
  expect(guest.errors()).toEqual(["chat_too_fast"]);
  const { person } = guest.all("welcome")[0];
  expect(late.all("tournamentChat")[0].lines[0].from).toMatchObject({ name: "Guest", guest: true, person });
});

test("a fifth tournament takes the place of one in which the connection does not play", async () => {
  const { create, game } = await tournamentServer();
  const { code, players } = await create(["Ada"]);
  for (let count = 0; count < 5; count++) await players[0].ask(CREATE);
  const { watching } = [...game.sessions].at(-1).client;
  expect([watching.length, watching[0].code, game.tournaments.watcherCount]).toEqual([4, code, 5]);
});

test("once nobody watches, the database is asked nothing", async () => {
  const { create, skip, disk } = await tournamentServer();
  const { organiser, players } = await create(["Ada"]);
  for (const client of [organiser, ...players]) client.session.end();
  for (let steps = 0; steps < 8; steps++) await skip(1);
  const call = vi.spyOn(disk.direct, "call");
  await skip(60);
  expect(call).not.toHaveBeenCalled();
});

test("a large tournament's changes are sent together, but a requester is answered at once", () => {
  const [clock, sent] = [new VirtualClock(), []];
  const view = { entrants: Array(200).fill({}), pairings: [], nowMs: 0 };
  const feed = new Feed(clock, () => ({ ...view }));
  const client = { features: [], connection: { send: (text) => sent.push(JSON.parse(text).nowMs) } };
  feed.add(client);
  for (view.nowMs of [1, 2, 3]) {
    feed.changed();
    feed.sendChange();
  }
  expect(sent).toEqual([0, 1]);
  clock.advance({ ms: 200 });
  feed.answer(client);
  expect(sent).toEqual([0, 1, 3, 3]);
});

test("long messages go out in turn at a bounded rate, and each watcher is owed only one", () => {
  const [clock, served] = [new VirtualClock(), []];
  const queue = new PacedQueue(clock, (watcher) => served.push(watcher) && 100_000);
  const watchers = [...Array(256).keys()];
  queue.add(watchers);
  expect(served.length).toBe(5);
  queue.add(watchers.slice(5));
  clock.advance({ seconds: 1 });
  expect(served.length).toBeCloseTo(45, -0.5);
  clock.advance({ seconds: 6 });
  expect(served).toEqual(watchers);
});
