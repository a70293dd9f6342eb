import type { MatchSummary, Page, ProfileDetail, ProfileExport, ProfileSummary, SoloRecord } from "@wellduel/protocol";
import { type Selectable, sql } from "kysely";
import { deviationAt } from "./ratings.ts";
import { byTable } from "./record-keys.ts";
import { type Database, FEATURE_BITS, type Tables } from "./schema.ts";

const CHARTED_RATINGS = 100;
/** An export is read this many matches at a time, so that other work gets its turn between. */
const EXPORT_STEP = 100;
/** A step ends sooner if its matches have more seats than this. */
const EXPORT_STEP_SEATS = 400;
const PRUNED_AT_ONCE = 1000;

export interface Paging {
  /** From 1. */
  readonly page: number;
  readonly size: number;
}

interface Query<Row> {
  limit(count: number): { offset(count: number): { execute(): Promise<Row[]> } };
}

export async function pageFrom<Row>(query: Query<Row>, { page, size }: Paging): Promise<Page<Row>> {
  const rows = await query
    .limit(size + 1)
    .offset((page - 1) * size)
    .execute();
  return { items: rows.slice(0, size), more: rows.length > size };
}

/** It names no column, since on a disk that cannot be written the database may be of an earlier format. */
const selectProfiles = (db: Database) => db.selectFrom("profiles").selectAll();

function summaryOf(row: Selectable<Tables["profiles"]>, nowMs: number): ProfileSummary {
  const { id, name, rating, rated_matches: ratedMatches, established } = row;
  const summary = { id, name, rating, deviation: deviationAt(nowMs, row), ratedMatches };
  return rating !== null && !established ? { ...summary, provisional: true } : summary;
}

const selectBanned = (db: Database) => db.selectFrom("bans").select("subject");

const selectRecords = (db: Database) =>
  db
    .selectFrom("records")
    .innerJoin("profiles", "profiles.id", "records.profile_id")
    .select(({ fn }) => [
      "profile_id as profile",
      "name",
      "mode",
      fn<number>("abs", ["standing"]).as("value"),
      "match_id as match",
      "ended_ms as endedMs",
    ]);

/** In the order of an index, so that a page never needs a sort. */
export function leaderboardQuery(db: Database) {
  return selectProfiles(db)
    .where("rating", "is not", null)
    .where("id", "not in", selectBanned(db))
    .orderBy("established", "desc")
    .orderBy("rating", "desc")
    .orderBy("id", "desc");
}

export async function leaderboard(db: Database, paging: Paging, nowMs = Date.now()): Promise<Page<ProfileSummary>> {
  const { items, more } = await pageFrom(leaderboardQuery(db), paging);
  return { items: items.map((row) => summaryOf(row, nowMs)), more };
}

/** `mode` is a `recordKey`. */
export function records(db: Database, mode: string, paging: Paging): Promise<Page<SoloRecord>> {
  const listed = selectRecords(db).where("mode", "=", mode).where("profile_id", "not in", selectBanned(db));
  return pageFrom(listed.orderBy("standing").orderBy("ended_ms"), paging);
}

export async function profileDetail(db: Database, id: string, nowMs = Date.now()): Promise<ProfileDetail | undefined> {
  const profile = await selectProfiles(db).where("id", "=", id).executeTakeFirst();
  if (!profile) return undefined;
  const rated = db
    .selectFrom("match_players")
    .select("rating_after")
    .where("profile_id", "=", id)
    // A win over someone who left before the first piece changes nothing, and is not one of the rated matches.
    .where(({ or, eb, ref }) => or([eb("rating_after", "!=", ref("rating_before")), eb("pieces", ">", 0)]))
    .where("rating_after", "is not", null);
  const rows = await rated
    .orderBy("ended_ms", "desc")
    .limit(Math.min(CHARTED_RATINGS, profile.rated_matches))
    .execute();
  const ratings = rows.flatMap(({ rating_after }) => rating_after ?? []).reverse();
  return { ...summaryOf(profile, nowMs), createdMs: profile.created_ms, ratings };
}

function playerOf(row: Selectable<Tables["match_players"]>): MatchSummary["players"][number] {
  const { name, pieces, lines, attack, score, profile_id, rating_before: before, rating_after: after } = row;
  const standing = row.bot ? { bot: true } : profile_id === null && { guest: true };
  const rating = before === null || after === null ? undefined : { before, after };
  const player = { name, ...standing, profile: profile_id ?? undefined, pieces, lines, attack, score, rating };
  const { seat, place, team, knockouts, frames } = row;
  if (knockouts === null || frames === null) return player;
  return { ...player, seat, place: place ?? undefined, team: team ?? undefined, knockouts, frames };
}

/** Without its players, and their wins in a series. */
function matchOf(row: Selectable<Tables["matches"]>): MatchSummary {
  const {
    id,
    ended_ms: endedMs,
    rules,
    mode,
    winner,
    reason,
    frames,
    seats,
    first_to: firstTo,
    series_game: game,
  } = row;
  const ending = { isOver: Boolean(row.series_over), winner: row.series_winner };
  return {
    ...{ id, rules, mode, winner, reason, frames, endedMs },
    ...(seats !== null && { seats }),
    ...(row.goal && { goal: row.goal }),
    ...(row.custom > 0 && { custom: true }),
    ...(firstTo && game && { series: { firstTo, game, wins: [], ...ending } }),
    players: [],
  };
}

/** Newest first. */
export async function matchSummaries(db: Database, ids: readonly string[]): Promise<MatchSummary[]> {
  if (ids.length === 0) return [];
  const matches = await db
    .selectFrom("matches")
    .selectAll()
    .where("id", "in", ids)
    .orderBy("ended_ms", "desc")
    .orderBy("id", "desc")
    .execute();
  const players = await db
    .selectFrom("match_players")
    .selectAll()
    .where("match_id", "in", ids)
    .orderBy("seat")
    .execute();
  const summaries = new Map(matches.map((row) => [row.id, matchOf(row)]));
  for (const row of players) {
    const summary = summaries.get(row.match_id);
    summary?.players.push(playerOf(row));
    summary?.series?.wins.push(row.series_wins ?? 0);
  }
  return [...summaries.values()];
}

/** In the order of an index that has all that it asks for. Matches in private rooms are for the profile's owner alone. */
export function historyQuery(db: Database, id: string, isOwner: boolean, features: readonly string[]) {
  const lacking = Object.entries(FEATURE_BITS).reduce(
    (bits, [name, bit]) => bits | (features.includes(name) ? 0 : bit),
    0,
  );
  return db
    .selectFrom("match_players")
    .select("match_id")
    .where("profile_id", "=", id)
    .where("listed", ">=", Number(!isOwner))
    .where(sql<boolean>`(needs & ${sql.lit(lacking)}) = 0`)
    .orderBy("ended_ms", "desc")
    .orderBy("match_id", "desc");
}

/** It leaves out matches that need other features than these. */
export async function history(
  db: Database,
  id: string,
  isOwner: boolean,
  paging: Paging,
  features: readonly string[] = [],
): Promise<Page<MatchSummary>> {
  const { items, more } = await pageFrom(historyQuery(db, id, isOwner, features), paging);
  return {
    items: await matchSummaries(
      db,
      items.map(({ match_id }) => match_id),
    ),
    more,
  };
}

/** All of an export but its tournaments and matches. */
export async function exportHead(
  db: Database,
  id: string,
  nowMs = Date.now(),
): Promise<Omit<ProfileExport, "tournaments" | "tournamentChat" | "matches"> | undefined> {
  const profile = await profileDetail(db, id, nowMs);
  return profile && { profile, records: byTable(await selectRecords(db).where("profile_id", "=", id).execute()) };
}

/** The next few of a profile's matches, newest first. It seeks to the last one given, so every step costs the same. */
export async function exportMatches(
  db: Database,
  id: string,
  last?: Pick<MatchSummary, "id" | "endedMs">,
): Promise<MatchSummary[]> {
  const seats = db.selectFrom("matches").select("seats").where(sql<boolean>`matches.id = match_id`);
  const played = db
    .selectFrom("match_players")
    .select(["match_id", seats.as("seats")])
    .where("profile_id", "=", id);
  const older = last ? played.where(sql<boolean>`(ended_ms, match_id) < (${last.endedMs}, ${last.id})`) : played;
  const rows = await older.orderBy("ended_ms", "desc").orderBy("match_id", "desc").limit(EXPORT_STEP).execute();
  const ids: string[] = [];
  let seatsTaken = 0;
  for (const row of rows) {
    seatsTaken += row.seats ?? 2;
    if (seatsTaken > EXPORT_STEP_SEATS) break;
    ids.push(row.match_id);
  }
  return matchSummaries(db, ids);
}

/** For tools, and without its tournaments. A server sends each step as it is read. */
export async function exportProfile(db: Database, id: string): Promise<ProfileExport | undefined> {
  const head = await exportHead(db, id);
  const matches: MatchSummary[] = [];
  for (let step = await exportMatches(db, id); step.length > 0; step = await exportMatches(db, id, step.at(-1)))
    matches.push(...step);
  return head && { ...head, matches };
}

/** Drops some replays from before a time, but none that holds a record. Returns whether there may be more. */
export async function pruneReplays(db: Database, beforeMs: number): Promise<boolean> {
  const old = db
    .selectFrom("replays")
    .select("match_id")
    .where("ended_ms", "<", beforeMs)
    .where("match_id", "not in", db.selectFrom("records").select("match_id"));
  const pruned = await db
    .deleteFrom("replays")
    .where("match_id", "in", old.limit(PRUNED_AT_ONCE))
    .returning("match_id")
    .execute();
  return pruned.length === PRUNED_AT_ONCE;
}
