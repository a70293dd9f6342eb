import { expect, test } from "vitest";
import { testDisk } from "../testing/stored-server.ts";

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
