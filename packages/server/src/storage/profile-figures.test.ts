import { FIGURES_MATCHES } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { planOf } from "../testing/query-plan.ts";
import { testDisk } from "../testing/stored-server.ts";
import { latestMatchesQuery, sharedMatchesQuery } from "./profile-figures.ts";

const MINUTE = 3600;
const NONE = { won: 0, lost: 0, drawn: 0 };

async function archive() {
  const { direct, db } = await testDisk();
  for (const name of ["ada", "bob", "eve"]) await direct.call("createProfile", name, name, `hash of ${name}`, 0);
  let endedMs = 0;
  /** A seat is a profile's id, "guest" or "bot". The match's id is `m` and its time. */
  async function finish(seats, options = {}) {
    const { winner = 0, reason = "topout", frames = MINUTE, pieces = 60, attack = 10, places } = options;
    const players = seats.map((name, seat) => ({
      ...{ name, bot: name === "bot", pieces, lines: 0, attack, score: 5 },
      ...(places && { seat, place: places[seat], knockouts: 0, frames }),
    }));
    const finished = {
      result: { match: `m${++endedMs}`, winner, reason, frames, players, places, series: options.series },
      ...{ endedMs, listed: options.listed ?? true, rated: options.rated ?? false, recording: null },
      profiles: seats.map((name) => (name === "bot" || name === "guest" ? null : name)),
      rules: { name: "modern", mode: options.mode ?? "marathon", level: 1, custom: options.custom },
    };
    await direct.call("writeJournal", { rooms: [], results: [finished] });
  }
  /** Many duels against guests, written at once. The last is the fastest. */
  async function winMany(id, count) {
    const ended = Array.from({ length: count }, () => ++endedMs);
    const match = { rules: "modern", mode: "marathon", winner: 0, reason: "topout", frames: MINUTE };
    const player = { listed: 1, name: "", bot: 0, lines: 0, attack: 0, score: 0 };
    const matches = ended.map((ended_ms) => ({ ...match, id: `m${ended_ms}`, ended_ms }));
    await db.insertInto("matches").values(matches).execute();
    for (const [seat, profile_id] of [id, null].entries()) {
      const rows = matches.map(({ id: match_id, ended_ms }, index) => ({
        ...{ ...player, match_id, ended_ms, seat, profile_id },
        ...{ pieces: 6 * (index + 1), rating_before: index + 1000, rating_after: index + 1001 },
      }));
      await db.insertInto("match_players").values(rows).execute();
    }
  }
  return { db, finish, winMany, figures: (id, viewer) => direct.call("profileFigures", id, viewer) };
}

test("duels against people are counted apart from bots, solo games, many seats and oneself", async () => {
  const { finish, figures } = await archive();
  await finish(["ada", "bob"]);
  await finish(["guest", "ada"]);
  await finish(["ada", "bob"], { winner: null });
  await finish(["ada", "bob"], { winner: null, reason: "abandoned", pieces: 900 });
  await finish(["ada", "ada"], { pieces: 900 });
  await finish(["bot", "ada"], { winner: 1, pieces: 120 });
  await finish(["ada"], { mode: "sprint", reason: "goal", frames: 2000, pieces: 900 });
  await finish(["ada", "bob", "guest"], { places: [1, 2, 3], pieces: 900 });
  await finish(["bob", "guest", "ada"], { places: [1, 2, 3], pieces: 900 });
  expect(await figures("ada", "bob")).toMatchObject({
    matches: 9,
    more: false,
    people: { won: 1, lost: 1, drawn: 1 },
    againstYou: { won: 1, lost: 0, drawn: 1 },
    bots: { ...NONE, won: 1 },
    rated: NONE,
    manySeats: { played: 2, won: 1 },
    solo: { played: 1 },
    pace: { people: { recent: { duels: 3, piecesPerSecond: 1 } }, bots: { recent: { duels: 1, piecesPerSecond: 2 } } },
    bests: { piecesPerSecond: { value: 1, match: "m1" } },
    records: [{ mode: "sprint", value: 2000, match: "m7", endedMs: 7 }],
  });
});

test("pace is weighted by time, and leaves out short duels, races and custom games", async () => {
  const { finish, figures } = await archive();
  await finish(["ada", "bob"], { pieces: 180, attack: 20 });
  await finish(["ada", "bob"], { frames: 3 * MINUTE, pieces: 180, attack: 120 });
  await finish(["ada", "bob"], { frames: 120, pieces: 12 });
  await finish(["ada", "bob"], { mode: "sprint", reason: "goal", pieces: 400 });
  await finish(["ada", "bob"], { custom: {}, pieces: 400, attack: 400 });
  const { pace, bests, people } = await figures("ada");
  expect([people.won, bests.winStreak.value]).toEqual([5, 4]);
  expect(pace.people).toEqual({
    points: [
      { endedMs: 1, duels: 1, piecesPerSecond: 3, attackPerMinute: 20 },
      { endedMs: 2, duels: 1, piecesPerSecond: 1, attackPerMinute: 40 },
    ],
    recent: { endedMs: 2, duels: 2, piecesPerSecond: 1.5, attackPerMinute: 35 },
  });
  expect(bests).toMatchObject({ piecesPerSecond: { match: "m1" }, attackPerMinute: { value: 40, match: "m2" } });
});

test("a streak ends at a loss to a person, and not at one to a bot", async () => {
  const { finish, figures } = await archive();
  for (const winner of ["ada", "bob", "ada", "bot", "ada", "ada", "bob", "ada"])
    await finish([winner, winner === "ada" ? "bob" : "ada"]);
  expect((await figures("ada")).bests.winStreak).toEqual({ value: 3, match: "m6", endedMs: 6 });
});

test("ratings start from before the first rated match, and skip a win over someone who never played", async () => {
  const { finish, figures } = await archive();
  await finish(["ada", "bob"], { rated: true });
  await finish(["ada", "eve"], { rated: true, reason: "forfeit", pieces: 0 });
  await finish(["bob", "ada"], { rated: true });
  const { ratings, rated, bests } = await figures("ada");
  expect(ratings.map(({ endedMs }) => endedMs)).toEqual([1, 1, 3]);
  expect(ratings.slice(0, 2).map(({ rating }) => Math.round(rating))).toEqual([1500, 1662]);
  expect([rated, bests.rating.match]).toEqual([{ ...NONE, won: 1, lost: 1 }, "m1"]);
});

test("a private match counts for its profile's owner, and for the opponent only in their record", async () => {
  const { finish, figures } = await archive();
  await finish(["ada", "bob"]);
  const before = [await figures("ada"), await figures("ada", "eve"), await figures("ada", "bob")];
  await finish(["bob", "ada"], { listed: false, rated: true, pieces: 600 });
  expect([await figures("ada"), await figures("ada", "eve"), await figures("ada", "bob")]).toEqual([
    before[0],
    { ...before[0], againstYou: NONE },
    { ...before[2], againstYou: { ...NONE, won: 1, lost: 1 } },
  ]);
  const own = await figures("ada", "ada");
  expect([own.people.lost, own.bests.piecesPerSecond.match, own.againstYou]).toEqual([1, "m2", undefined]);
});

test("a long history is cut to its latest matches and to few points, but an old rival's record stays", async () => {
  const { finish, winMany, figures } = await archive();
  await finish(["bob", "ada"]);
  await winMany("ada", FIGURES_MATCHES);
  const { ratings, pace, ...rest } = await figures("ada", "bob");
  expect(rest).toMatchObject({ matches: 1000, more: true, people: { won: 1000, lost: 0 }, againstYou: { lost: 1 } });
  expect([ratings.length, ratings[0].rating, ratings.at(-1).rating]).toEqual([201, 1000, 2000]);
  expect([pace.people.points.length, pace.people.points.at(-1)]).toMatchObject([
    50,
    { endedMs: 1001, duels: 20, piecesPerSecond: 99.05 },
  ]);
  expect((await figures("bob", "ada")).againstYou).toEqual({ ...NONE, won: 1 });
});

test.each([
  ["the latest matches", (db) => latestMatchesQuery(db, "ada", false)],
  ["the duels against a rival", (db) => sharedMatchesQuery(db, "ada", "bob", "bob")],
])("%s are found through the history's index, with no sort", async (_, query) => {
  const plan = await planOf(query);
  expect(plan).toMatch(/match_players_by_profile/);
  expect(plan).not.toMatch(/sort|temp b-tree|"scan (match|other|player)/i);
});

test("a rated series counts once, for its winner, though its last game was drawn", async () => {
  const { finish, figures } = await archive();
  const series = { firstTo: 3, game: 4, wins: [1, 0], isOver: true, winner: 0 };
  await finish(["ada", "bob"], { series: { ...series, game: 1, isOver: false, winner: null } });
  await finish(["ada", "bob"], { series, winner: null, rated: true });
  expect(await figures("ada")).toMatchObject({ people: { won: 1, drawn: 1 }, rated: { ...NONE, won: 1 } });
});
