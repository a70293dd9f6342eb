import { expect, test } from "vitest";
import { planOf } from "../testing/query-plan.ts";
import { testDisk } from "../testing/stored-server.ts";
import { migrate } from "./migrations/migrate.ts";
import { leaderboardQuery } from "./queries.ts";

const rules = { name: "modern", mode: "marathon", level: 1, preview: 5, hold: true, garbagePercent: [100, 100] };
const ALL = { page: 1, size: 20 };

async function league(...names) {
  const { direct, db } = await testDisk();
  const { call } = direct;
  for (const name of names) await call("createProfile", name, name, `hash of ${name}`, 0);
  let endedMs = 0;
  /** The first of the profiles wins. */
  async function play(profiles, { reason = "topout", pieces = [9, 9], mode = "marathon" } = {}) {
    const players = profiles.map((name, seat) => ({ name, pieces: pieces[seat], lines: 0, attack: 0, score: 0 }));
    const result = { match: `m${++endedMs}`, winner: 0, reason, frames: 9, players };
    const finished = { result, endedMs, listed: true, rated: true, profiles, rules: { ...rules, mode } };
    return (await call("writeJournal", { rooms: [], results: [finished] }))[0].ratings;
  }
  const board = async () =>
    (await call("leaderboard", ALL)).items.map(({ name, provisional }) => name + (provisional ? "?" : ""));
  return { db, call, play, board };
}

test.each(["forfeit", "disconnect"])("a %s before the first piece costs the leaver and pays nobody", async (reason) => {
  const { call, play, board } = await league("ada", ..."abcde");
  for (const leaver of "abcde") {
    expect(await play(["ada", leaver], { reason, pieces: [0, 0] })).toEqual([
      { before: 1500, after: 1500 },
      { before: 1500, after: expect.closeTo(1337.7, 1) },
    ]);
  }
  expect(await call("profileDetail", "ada")).toMatchObject({ rating: null, deviation: 350, ratedMatches: 0 });
  expect(await board()).toEqual(["e?", "d?", "c?", "b?", "a?"]);

  const [{ after }] = await play(["ada", "a"], { reason, pieces: [0, 1] });
  await play(["ada", "b"], { reason, pieces: [0, 0] });
  expect(after).toBeGreaterThan(1500);
  expect(await call("profileDetail", "ada")).toMatchObject({ provisional: true, ratedMatches: 1, ratings: [after] });
});

test("a rating is provisional, and ranked below the others, until it has five different opponents", async () => {
  const { call, play, board } = await league("ada", "bob", ..."abcde");
  for (const opponent of "abcdabcd") await play(["ada", opponent]);
  for (const opponent of "abcd") await play([opponent, "bob"]);
  await play(["e", "bob"], { reason: "forfeit", pieces: [0, 0] });
  expect([(await board())[0], (await board()).at(-1)]).toEqual(["ada?", "bob?"]);
  await call("deleteProfile", "a");
  await play(["e", "bob"]);
  expect((await board()).slice(0, 2)).toEqual(["bob", "ada?"]);
});

test("a banned profile leaves the leaderboard and the records until it is unbanned", async () => {
  const { call, play, board } = await league("ada", "bob");
  await play(["ada", "bob"]);
  await play(["ada"], { mode: "sprint", reason: "goal" });
  const shown = async () => [await board(), (await call("records", "sprint", ALL)).items.map(({ name }) => name)];
  await call("addBans", [{ subject: "ada", label: "ada", createdMs: 0 }]);
  expect(await shown()).toEqual([["bob?"], []]);
  await call("removeBans", "ada");
  expect(await shown()).toEqual([["ada?", "bob?"], ["ada"]]);
});

test("the leaderboard is read from its index, with no sort", async () => {
  const plan = await planOf((db) => leaderboardQuery(db).limit(21));
  expect(plan).toContain("profiles_by_rank");
  expect(plan).not.toMatch(/sort|temp b-tree/i);
});

test.each(["001", "002", "003"])("data of format %s has its opponents counted from its matches", async (format) => {
  const { db, play, board } = await league();
  for (const { name } of await db.introspection.getTables({ withInternalKyselyTables: true }))
    await db.schema.dropTable(name).execute();
  await migrate(db, format);
  for (const [index, id] of ["ada", "bob", ..."abcde"].entries()) {
    const strength = { rating: 1000 - index, deviation: 99, volatility: 0.06, rated_matches: 1 };
    await db
      .insertInto("profiles")
      .values({ id, name: id, name_key: id, created_ms: 0, ...strength })
      .execute();
  }
  const matches = [
    ...[..."abcdd"].map((opponent) => ({ seated: ["ada", opponent] })),
    { seated: ["ada", "e"], reason: "forfeit", pieces: 0 },
    { seated: ["ada", "bob"], rating_after: null },
    ...[..."abcd", null].map((opponent) => ({ seated: [opponent, "bob"] })),
  ];
  for (const [index, { seated, reason = "topout", pieces = 9, rating_after = 1 }] of matches.entries()) {
    const id = `old${index}`;
    await db
      .insertInto("matches")
      .values({ id, ended_ms: 0, rules: "modern", mode: "marathon", reason, frames: 9 })
      .execute();
    const row = { match_id: id, ended_ms: 0, listed: 1, name: "", bot: 0, pieces, lines: 0, attack: 0, score: 0 };
    await db
      .insertInto("match_players")
      .values(seated.map((profile_id, seat) => ({ ...row, seat, profile_id, rating_after })))
      .execute();
  }
  await migrate(db);
  expect(await board()).toEqual(["bob", "ada?", "a?", "b?", "c?", "d?", "e?"]);
  await play(["ada", "d"]);
  expect(await board()).toContain("ada?");
  await play(["ada", "e"]);
  expect(await board()).toContain("ada");
});
