import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planOf } from "../testing/query-plan.ts";
import { testDisk } from "../testing/stored-server.ts";
import { backUp, DATABASE_FILE, openDatabase, restoreInto, storageOn } from "./index.ts";
import { migrate } from "./migrations/migrate.ts";
import { historyQuery } from "./queries.ts";

const RULES = { name: "modern", mode: "marathon", level: 1, preview: 5, hold: true, garbagePercent: [100, 100] };
const ALL = { page: 1, size: 20 };

async function archive() {
  const { direct, db } = await testDisk();
  for (const name of ["ada", "bob"]) await direct.call("createProfile", name, name.toUpperCase(), `hash of ${name}`, 0);
  let endedMs = 0;
  async function finish(
    match,
    profiles,
    { reason = "topout", frames = 100, score = 0, listed = true, ...options } = {},
  ) {
    const players = profiles.map((id) => ({ name: id.toUpperCase(), pieces: 1, lines: 0, attack: 0, score }));
    const rules = { ...RULES, ...options };
    const result = { match, winner: 0, reason, frames, players };
    const finished = {
      result,
      endedMs: ++endedMs,
      listed,
      rated: false,
      profiles,
      rules,
      recording: { rules, hash: "", log: [] },
    };
    await direct.call("writeJournal", { rooms: [], results: [finished] });
  }
  return { db, call: direct.call, finish };
}

test("history is paged, newest first, and shows private matches to their player alone", async () => {
  const { call, finish } = await archive();
  for (const match of "abcde") await finish(match, ["ada", "bob"], { listed: match !== "d" });
  const ids = async (isOwner, page) => {
    const { items, more } = await call("history", "ada", isOwner, { page, size: 2 });
    return [items.map(({ id }) => id).join(""), more];
  };
  expect([await ids(true, 1), await ids(true, 3), await ids(false, 1), await ids(false, 2)]).toEqual([
    ["ed", true],
    ["a", false],
    ["ec", true],
    ["ba", false],
  ]);
});

test("records keep each profile's best finished, public game from level 1", async () => {
  const { call, finish } = await archive();
  const sprints = [
    ["ada", 900],
    ["bob", 800],
    ["ada", 700],
    ["ada", 750],
    ["bob", 1, { reason: "topout" }],
    ["bob", 2, { level: 2 }],
    ["bob", 3, { listed: false }],
  ];
  for (const [index, [id, frames, other]] of sprints.entries())
    await finish(`s${index}`, [id], { mode: "sprint", reason: "goal", frames, ...other });
  for (const [id, score] of [
    ["ada", 50],
    ["bob", 90],
    ["bob", 70],
  ])
    await finish(`t${score}`, [id], { mode: "score", reason: "time", score });
  const table = async (mode) =>
    (await call("records", mode, ALL)).items.map(({ name, value, match }) => `${name} ${value} ${match}`);
  expect([await table("sprint"), await table("score")]).toEqual([
    ["ADA 700 s2", "BOB 800 s1"],
    ["BOB 90 t90", "ADA 50 t50"],
  ]);
});

test("deleting a profile leaves no trace of it, and leaves the opponent their match", async () => {
  const { db, call, finish } = await archive();
  await finish("versus", ["ada", "bob"]);
  await finish("solo", ["ada"], { mode: "sprint", reason: "goal" });
  await call("offerLink", "ada", "code", 9);
  expect(await call("exportProfile", "ada")).toMatchObject({ matches: { length: 2 }, records: [{ mode: "sprint" }] });
  await call("deleteProfile", "ada");
  await finish("late", ["ada", "bob"]);
  for (const { name } of await db.introspection.getTables()) {
    expect(JSON.stringify(await db.selectFrom(name).selectAll().execute()), name).not.toMatch(/ada|solo/i);
  }
  expect((await call("history", "bob", true, ALL)).items.map(({ players }) => players[0].name)).toEqual(["—", "—"]);
});

test("retention drops old replays, but not their results, and not a record's", async () => {
  const { db, call, finish } = await archive();
  await finish("old", ["ada", "bob"]);
  await finish("record", ["ada"], { mode: "sprint", reason: "goal" });
  await finish("new", ["ada", "bob"]);
  await call("pruneReplays", 3);
  expect(
    (await db.selectFrom("replays").select("match_id").orderBy("ended_ms").execute()).map(({ match_id }) => match_id),
  ).toEqual(["record", "new"]);
  expect((await call("history", "ada", true, ALL)).items).toHaveLength(3);
});

describe("a match of many seats", () => {
  /** Ada plays in seat 5 and Bob in seat 2, of 8. */
  function ofMany(match, endedMs, { seats = 8, profiles = [null, "bob", "ada"], ...changes } = {}) {
    const players = [
      { name: "Guest", guest: true, seat: 0, place: 2, team: 1, knockouts: 0, frames: 50 },
      { name: "BOB", seat: 2, place: 1, team: 0, knockouts: 0, frames: 20 },
      { name: "ADA", seat: 5, place: 1, team: 0, knockouts: 1, frames: 51 },
    ].map((player) => ({ ...player, pieces: 9, lines: 40, attack: 2, score: 70 }));
    const result = { match, winner: 2, reason: "goal", frames: 51, players, places: Array(seats).fill(null) };
    return { result, endedMs, listed: true, rated: false, profiles, rules: RULES, recording: null, ...changes };
  }
  const store = (call, ...results) => call("writeJournal", { rooms: [], results });
  const ids = ({ items, more }) => [items.map(({ id }) => id).join(""), more];

  test("keeps its seats, places, teams, knockouts and frames, and gives no rating and no record", async () => {
    const { call } = await archive();
    const profiles = ["bob", "ada", null];
    const finished = ofMany("a", 1);
    await store(call, finished, ofMany("b", 2, { profiles, rated: true, rules: { ...RULES, mode: "sprint" } }));
    const [guest, bob, ada] = finished.result.players;
    expect(await call("matchSummaries", ["a"])).toMatchObject([
      { seats: 8, winner: 2, players: [guest, { ...bob, profile: "bob" }, { ...ada, profile: "ada" }] },
    ]);
    expect([(await call("leaderboard", ALL)).items, (await call("records", "sprint", ALL)).items]).toEqual([[], []]);
  });

  test("is in the history of those who name the feature, and the others' pages are still full", async () => {
    const { call, finish } = await archive();
    for (const [index, match] of [..."abc"].entries()) {
      await finish(match, ["ada", "bob"]);
      await store(call, ofMany(`m${index}`, index + 1));
    }
    const page = async (number, features) =>
      ids(await call("history", "ada", false, { page: number, size: 2 }, features));
    expect([
      await page(1),
      await page(2, ["other"]),
      await page(1, ["manySeats"]),
      await page(3, ["manySeats"]),
    ]).toEqual([
      ["cb", true],
      ["a", false],
      ["m2c", true],
      ["m0a", false],
    ]);
  });

  test("leaves history to be read from its index alone, with no sort", async () => {
    const plan = await planOf((db) => historyQuery(db, "ada", false, []).limit(21));
    expect(plan).toMatch(/(covering index|index only scan).*match_players_by_profile/i);
    expect(plan).not.toMatch(/sort|temp b-tree/i);
  });

  test("stays for the others when a profile is deleted, without its name in any seat", async () => {
    const { db, call } = await archive();
    await store(call, ofMany("a", 1));
    await call("deleteProfile", "ada");
    await store(call, ofMany("b", 2));
    expect(JSON.stringify(await db.selectFrom("match_players").selectAll().execute())).not.toMatch(/ada/i);
    const { items } = await call("history", "bob", true, ALL, ["manySeats"]);
    expect(items.map(({ players }) => players[2])).toMatchObject(Array(2).fill({ name: "—", seat: 5, place: 1 }));
  });

  test("is in an export, whose steps then have fewer matches", async () => {
    const { call } = await archive();
    await store(call, ...Array.from({ length: 10 }, (_, index) => ofMany(`m${index}`, index, { seats: 100 })));
    expect(await call("exportMatches", "ada")).toHaveLength(4);
    expect((await call("exportProfile", "ada")).matches).toHaveLength(10);
  });

  test("is restored from a backup, with more replays than one step copies", async () => {
    const folder = mkdtempSync(join(tmpdir(), "backup-"));
    const source = await openDatabase(join(folder, DATABASE_FILE));
    const recording = { rules: RULES, hash: "", log: [] };
    const matches = Array.from({ length: 60 }, (_, index) => ofMany(`m${index}`, index, { recording }));
    await store(storageOn(source).call, ...matches);
    await backUp(folder, join(folder, "backup.db"), false);
    const { db } = await testDisk();
    expect(await restoreInto(db, join(folder, "backup.db"))).toBe(60);
    for (const table of ["matches", "match_players", "replays"]) {
      const rows = async (each) =>
        (await each.selectFrom(table).selectAll().execute()).map(({ recording: _, ...row }) => row);
      expect(await rows(db), table).toEqual(await rows(source));
    }
    await source.destroy();
  });

  test("can be stored beside a duel from before format 7, which reads as it did", async () => {
    const { db, call } = await archive();
    for (const { name } of await db.introspection.getTables({ withInternalKyselyTables: true }))
      await db.schema.dropTable(name).execute();
    await migrate(db, "006");
    const match = { id: "old", rules: "modern", mode: "marathon", winner: 0, reason: "topout", frames: 9 };
    const player = { name: "ADA", pieces: 1, lines: 2, attack: 3, score: 4 };
    await db
      .insertInto("matches")
      .values({ ...match, ended_ms: 0 })
      .execute();
    const row = { ...player, match_id: "old", ended_ms: 0, listed: 1, bot: 0, profile_id: "ada" };
    await db
      .insertInto("match_players")
      .values([0, 1].map((seat) => ({ ...row, seat })))
      .execute();
    await migrate(db);
    await store(call, ofMany("new", 1));
    expect((await call("history", "ada", false, ALL)).items).toEqual([
      { ...match, endedMs: 0, players: Array(2).fill({ ...player, profile: "ada" }) },
    ]);
  });
});
