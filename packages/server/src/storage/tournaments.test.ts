import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DELETED_NAME, LIMITS } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { newTournament } from "../brackets/changes.ts";
import { Journal } from "../journal/journal.ts";
import { idOf, personOf, storedTournament } from "../testing/stored-tournament.ts";
import { testDisk } from "../testing/test-disk.ts";
import { backUp, DATABASE_FILE, openDatabase, restoreInto, storageOn } from "./index.ts";

const DAY_MS = 24 * 60 * 60_000;
const FOUR = ["Ada", "Bob", "Cy", "Di"];
const ALL = { page: 1, size: 100 };
const codesOf = ({ items }) => items.map(({ code }) => code);
const withResult = (game, result) => ({ ...game, result: { ...game.result, ...result } });

test("a game counts once, and a pairing is rated once, by the game that decides it", async () => {
  const { direct } = await testDisk();
  const cup = await storedTournament(direct, {
    code: "A",
    names: ["Ada", "Bob"],
    settings: { rated: true, firstTo: 2 },
  });
  const isRated = async (game) => (await cup.store([game]))[0].ratings.length > 0;
  await cup.start();
  const [first] = await cup.callPairings();
  const series = { firstTo: 2, game: 1, wins: [1, 0], isOver: false, winner: null };
  const won = { ...withResult(first, { series }), rated: false };
  await cup.store([won, won]);
  await cup.store([won]);
  // The room's series ends on draws, with Ada ahead.
  const drawn = withResult(first, {
    match: idOf("draw"),
    winner: null,
    series: { ...series, isOver: true, winner: 0 },
  });
  expect(await isRated({ ...drawn, endedMs: 1.5e3 })).toBe(false);
  expect(await isRated({ ...withResult(first, { match: idOf("late") }), endedMs: 2e3 })).toBe(false);
  expect((await cup.read()).pairings[0]).toMatchObject({ wins: [1, 0], room: null, outcome: null });

  expect(await isRated({ ...(await cup.callPairings())[0], endedMs: 3e3 })).toBe(true);
  const counts = async () => (await direct.call("pairingGames", "A", 0)).games.map((game) => game.counts);
  expect([(await cup.read()).phase, await counts()]).toEqual(["over", [true, false, false, true]]);

  await cup.manage({ kind: "replay", pairing: 0 });
  expect(await isRated({ ...withResult((await cup.callPairings())[0], { reason: "forfeit" }), endedMs: 4e3 })).toBe(
    false,
  );
  expect([(await cup.read()).pairings[0].outcome, await counts()]).toEqual([
    { winner: 0, reason: "forfeit" },
    [false, false, false, false, true],
  ]);
  expect((await direct.call("profileDetail", idOf("Ada"))).ratedMatches).toBe(1);
});

test("one write reads and writes each tournament once, and leaves alone one that is missing or newer", async () => {
  const { db, direct } = await testDisk();
  const cups = [];
  for (const code of ["A", "B"]) cups.push(await storedTournament(direct, { code, names: FOUR }));
  for (const cup of cups) await cup.start();
  const games = [...(await cups[0].callPairings()), ...(await cups[1].callPairings())];
  games.push({ ...withResult(games[0], { match: idOf("lost") }), pairing: { code: "C", pairing: 0, attempt: 0 } });
  const newer = JSON.stringify({ ...(await cups[1].read()), version: 99 });
  await db.updateTable("tournament_states").set({ state: newer }).where("code", "=", "B").execute();
  const uses = [];
  const counting = db.withPlugin({
    transformQuery({ node }) {
      if (JSON.stringify(node).includes('"tournament_states"')) uses.push(node.kind);
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  await storageOn(counting).call("writeJournal", { rooms: [], results: games });
  expect(uses.sort()).toEqual([...Array(3).fill("SelectQueryNode"), "UpdateQueryNode"]);
  expect((await cups[0].read()).pairings[2].players).toEqual([0, 1]);
  expect(
    await direct.call(
      "matchSummaries",
      games.map(({ result }) => result.match),
    ),
  ).toHaveLength(5);
  await direct.call("deleteProfile", idOf("Bob"));
  expect(await db.selectFrom("tournament_states").select("state").where("code", "=", "B").execute()).toEqual([
    { state: newer },
  ]);

  // Writes that cross each other, over the same profiles and tournaments.
  const names = ["Ed", "Flo", "Gus", "Hal"];
  const rated = [];
  for (const code of ["D", "E"]) rated.push(await storedTournament(direct, { code, names, settings: { rated: true } }));
  for (const cup of rated) await cup.start();
  const [[d1, d2], [e1, e2]] = [await rated[0].callPairings(), await rated[1].callPairings()];
  // These calls are not tried again after a deadlock.
  const { call } = storageOn(db);
  await Promise.all([
    call("writeJournal", { rooms: [], results: [d1, e2] }),
    call("writeJournal", { rooms: [], results: [e1, d2] }),
    call("renameProfile", idOf("Flo"), "Flora"),
    call("deleteProfile", idOf("Hal")),
  ]);
  for (const cup of rated) {
    const { pairings, entrants } = await cup.read();
    expect([pairings[2].players, entrants.map(({ name }) => name)]).toEqual([
      [0, 1],
      ["Ed", "Flora", "Gus", DELETED_NAME],
    ]);
  }
});

test("a round's rooms and results take no more statements than one game's", async () => {
  const { db, direct } = await testDisk();
  const cup = await storedTournament(direct, { code: "A", names: [..."ABCDEFGH"] });
  await cup.start();
  const [first, ...others] = await cup.callPairings();
  async function statementsFor(results) {
    const transformQuery = vi.fn(({ node }) => node);
    const counting = db.withPlugin({ transformQuery, transformResult: async ({ result }) => result });
    const rooms = results.map(({ result: { match } }) => ({ code: match, match, snapshot: "{}" }));
    await storageOn(counting).call("writeJournal", { rooms, results });
    return transformQuery.mock.calls.length;
  }
  expect(await statementsFor(others)).toBe(await statementsFor([first]));
  expect((await cup.read()).pairings.filter(({ outcome }) => outcome)).toHaveLength(4);
});

test("a game that its tournament fails to count is still stored, with a line in the log that names both", async () => {
  const { db, direct } = await testDisk();
  const cup = await storedTournament(direct, { code: "A", names: FOUR });
  await cup.start();
  const [game] = await cup.callPairings();
  const damaged = await cup.read();
  damaged.pairings[2].sources[0].index = 99;
  await db
    .updateTable("tournament_states")
    .set({ state: JSON.stringify(damaged) })
    .execute();
  const log = vi.fn();
  const journal = new Journal(direct, new VirtualClock(), LIMITS, log);
  await new Promise((resolve) => journal.store(game, resolve));
  expect(log.mock.calls).toEqual([[expect.stringContaining(`${game.result.match} is stored, but tournament A`)]]);
  expect(await direct.call("matchSummaries", [game.result.match])).toHaveLength(1);
});

test("chat and presence leave the state alone; a rename reaches it, and a deletion leaves no trace", async () => {
  const { db, direct } = await testDisk();
  const { call } = direct;
  const past = await storedTournament(direct, { code: "A", names: FOUR });
  await past.playOut();
  const cup = await storedTournament(direct, { code: "B", names: ["Bob", "Ada", "Cy"] });
  const { revision } = await cup.manage({ kind: "remove", entrant: idOf("Ada") });
  const say = (name, text) => call("addTournamentChat", "B", { from: { name }, text }, idOf(name));
  for (let line = 1; line <= 51; line++) await say("Bob", `${line}`);
  await say("Ada", "hello");
  await call("setTournamentPresence", "one", [{ code: "B", profiles: ["x", "y"] }], 10);
  await call("setTournamentPresence", "two", [{ code: "B", profiles: ["y"] }], 20);
  const revisions = async (nowMs) => (await call("tournamentRevisions", ["B", "none"], nowMs))[0];
  expect(await revisions(0)).toMatchObject({ revision, chat: 52, chatErasures: 0 });
  expect((await revisions(15)).presence).not.toBe((await revisions(0)).presence);
  expect([await call("tournamentPresence", "B", 15), (await call("tournamentChat", "B")).length]).toEqual([["y"], 50]);

  await call("renameProfile", idOf("Ada"), "Ada L");
  expect([(await cup.read()).removed[0].name, (await call("publicTournament", "A")).winners]).toEqual([
    "Ada L",
    ["Ada L"],
  ]);
  const { items } = await call("profileTournaments", idOf("Ada"), true, ALL);
  expect(items).toMatchObject([{ code: "A", place: 1, organiser: "Ada L" }]);

  await call("deleteProfile", idOf("Ada"));
  for (const table of ["tournaments", "tournament_states", "tournament_people", "tournament_games", "tournament_chat"])
    expect(JSON.stringify((await sql.raw(`select * from ${table}`).execute(db)).rows)).not.toMatch(
      new RegExp(`Ada|${idOf("Ada")}`),
    );
  expect([(await revisions(0)).chatErasures, await say("Ada", "still here?")]).toEqual([1, undefined]);
  const entry = { kind: "enter", entrant: personOf("Ada") };
  await expect(cup.change(entry)).rejects.toMatchObject({ code: "profile_deleted" });
});

test("an address has a bound on its tournaments and a share of the list, and idle ones are tidied", async () => {
  const { db, direct } = await testDisk();
  const { call } = direct;
  await (await storedTournament(direct, { code: "DONE", names: ["Ada", "Bob"], nowMs: 9 })).playOut();
  await (await storedTournament(direct, { code: "ON", names: ["Ada", "Bob"] })).start();
  const limits = { tournaments: 5, tournamentsPerAddress: 2, dailyTournamentsPerAddress: 3 };
  async function create(code, addressKey, nowMs, settings = {}) {
    const state = newTournament(code, personOf("Ada"), { title: code, ...settings }, nowMs);
    const answer = await call("createTournament", state, { addressKey, limits });
    return answer?.refusal ? `${answer.refusal.code} ${answer.refusal.detail.max}` : answer?.revision;
  }
  const close = (code) => call("changeTournament", code, [{ kind: "close" }], 5);
  expect([await create("HOME", "home", 1), await create("HOME", "home", 1)]).toEqual([1, undefined]);
  expect([await create("A", "10.1.2.3", 2), await create("B", "10.1.2.3", 3)]).toEqual([1, 1]);
  expect(await create("C", "10.1.2.3", 4)).toBe("address_tournament_limit 2");
  expect([await create("LINK", "x", 4, { public: false }), await create("D", "y", 4)]).toEqual([
    1,
    "too_many_tournaments 5",
  ]);
  const pages = [];
  for (const page of [1, 2, 3, 4]) pages.push(await call("publicTournaments", { page, size: 2 }, 1));
  expect(pages.map((page) => [...codesOf(page), page.more])).toEqual([
    ["ON", "B", true],
    ["HOME", "A", true],
    ["DONE", false],
    [false],
  ]);

  await close("A");
  expect(await create("C", "10.1.2.3", 4)).toBe(1);
  await close("B");
  expect([await create("D", "10.1.2.3", 4), await create("D", "10.1.2.3", DAY_MS + 2)]).toEqual([
    "address_tournament_limit 3",
    1,
  ]);
  const rows = await db.selectFrom("tournaments").selectAll().execute();
  expect(
    rows
      .filter((row) => row.address_hash === null)
      .map(({ code }) => code)
      .sort(),
  ).toEqual(["A", "B", "DONE"]);
  expect(JSON.stringify(rows)).not.toContain("10.1.2.3");

  await call("tidyTournaments", LIMITS, 90.5 * DAY_MS);
  expect([codesOf({ items: await call("unfinishedTournaments") }), await call("readTournament", "A")]).toEqual([
    ["D"],
    undefined,
  ]);
  for (const days of [200, 210]) await call("tidyTournaments", LIMITS, days * DAY_MS);
  expect(codesOf(await call("profileTournaments", idOf("Ada"), true, ALL))).toEqual(["DONE", "ON"]);
  expect([
    await call("tournamentsNeedingRooms"),
    await db.selectFrom("tournament_creations").selectAll().execute(),
  ]).toEqual([[], []]);
});

test("finished tournaments that are opened again do not use up the server's limit", async () => {
  const { direct } = await testDisk();
  const cup = await storedTournament(direct, { code: "A", names: ["Ada", "Bob"] });
  await cup.playOut();
  await cup.manage({ kind: "replay", pairing: 0 });
  const state = newTournament("B", personOf("Bob"), { title: "B" }, 0);
  const options = { addressKey: "other", limits: { ...LIMITS, tournaments: 1 } };
  expect(await direct.call("createTournament", state, options)).toMatchObject({ revision: 1 });
});

test("a backup has a running tournament with its games and chat, and it is played on where it is restored", async () => {
  const folder = mkdtempSync(join(tmpdir(), "backup-"));
  const source = await openDatabase(join(folder, DATABASE_FILE));
  const cup = await storedTournament(storageOn(source), { code: "A", names: FOUR });
  await cup.start();
  const [first, second] = await cup.callPairings();
  await cup.store([first]);
  await storageOn(source).call("addTournamentChat", "A", { from: { name: "Ada" }, text: "gg" }, idOf("Ada"));
  await backUp(folder, join(folder, "backup.db"), false);
  const { db, direct } = await testDisk();
  await restoreInto(db, join(folder, "backup.db"));
  const tables = (await source.introspection.getTables()).filter(({ name }) => name.startsWith("tournament"));
  expect(tables).toHaveLength(7);
  for (const { name } of tables)
    expect(await db.selectFrom(name).selectAll().execute(), name).toEqual(
      await source.selectFrom(name).selectAll().execute(),
    );
  await source.destroy();
  await direct.call("writeJournal", { rooms: [], results: [first, second] });
  expect((await direct.call("readTournament", "A")).state.pairings[2].players).toEqual([0, 1]);
});
