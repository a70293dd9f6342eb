import { gunzipSync, gzipSync } from "node:zlib";
import type { MatchSummary, Page, ProfileDetail, ProfileExport, ProfileSummary, SoloRecord } from "@wellduel/protocol";
import { recording, replayFileOf } from "@wellduel/protocol/replay";
import type { Database, Tables } from "./schema.ts";

const CHARTED_RATINGS = 100;
/** An export is read this many matches at a time, to stay under a database's limit on parameters. */
const EXPORT_STEP = 500;
const PRUNED_AT_ONCE = 1000;

interface Paging {
  /** From 1. */
  readonly page: number;
  readonly size: number;
}

interface Query<Row> {
  limit(count: number): { offset(count: number): { execute(): Promise<Row[]> } };
}

async function pageFrom<Row>(query: Query<Row>, { page, size }: Paging): Promise<Page<Row>> {
  const rows = await query
    .limit(size + 1)
    .offset((page - 1) * size)
    .execute();
  return { items: rows.slice(0, size), more: rows.length > size };
}

const selectProfiles = (db: Database) =>
  db.selectFrom("profiles").select(["id", "name", "rating", "deviation", "rated_matches as ratedMatches"]);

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

export function leaderboard(db: Database, paging: Paging): Promise<Page<ProfileSummary>> {
  return pageFrom(
    selectProfiles(db).where("rating", "is not", null).orderBy("rating", "desc").orderBy("id", "desc"),
    paging,
  );
}

export function records(db: Database, mode: string, paging: Paging): Promise<Page<SoloRecord>> {
  return pageFrom(selectRecords(db).where("mode", "=", mode).orderBy("standing").orderBy("ended_ms"), paging);
}

export async function profileDetail(db: Database, id: string): Promise<ProfileDetail | undefined> {
  const profile = await selectProfiles(db).select("created_ms as createdMs").where("id", "=", id).executeTakeFirst();
  if (!profile) return undefined;
  const rated = db
    .selectFrom("match_players")
    .select("rating_after")
    .where("profile_id", "=", id)
    .where("rating_after", "is not", null);
  const rows = await rated.orderBy("ended_ms", "desc").limit(Math.min(CHARTED_RATINGS, profile.ratedMatches)).execute();
  return { ...profile, ratings: rows.flatMap(({ rating_after }) => rating_after ?? []).reverse() };
}

function playerOf(row: Tables["match_players"]): MatchSummary["players"][number] {
  const { name, pieces, lines, attack, score, profile_id, rating_before: before, rating_after: after } = row;
  const standing = row.bot ? { bot: true } : profile_id === null && { guest: true };
  const rating = before === null || after === null ? undefined : { before, after };
  return { name, ...standing, profile: profile_id ?? undefined, pieces, lines, attack, score, rating };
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
  return matches.map(({ ended_ms: endedMs, ...match }) => ({
    ...match,
    endedMs,
    players: players.filter(({ match_id }) => match_id === match.id).map(playerOf),
  }));
}

/** Matches in private rooms are shown only to the profile's owner. */
export async function history(db: Database, id: string, isOwner: boolean, paging: Paging): Promise<Page<MatchSummary>> {
  const played = db
    .selectFrom("match_players")
    .select("match_id")
    .where("profile_id", "=", id)
    .where("listed", ">=", Number(!isOwner));
  const { items, more } = await pageFrom(played.orderBy("ended_ms", "desc").orderBy("match_id", "desc"), paging);
  return {
    items: await matchSummaries(
      db,
      items.map(({ match_id }) => match_id),
    ),
    more,
  };
}

export async function exportProfile(db: Database, id: string): Promise<ProfileExport | undefined> {
  const profile = await profileDetail(db, id);
  const matches: MatchSummary[] = [];
  for (let page = 1, more = true; more; page++) {
    const step = await history(db, id, true, { page, size: EXPORT_STEP });
    matches.push(...step.items);
    more = step.more;
  }
  return profile && { profile, records: await selectRecords(db).where("profile_id", "=", id).execute(), matches };
}

/** The gzipped file, with the names as they now stand. */
export async function replayFile(db: Database, id: string): Promise<Uint8Array | undefined> {
  const row = await db.selectFrom("replays").select("recording").where("match_id", "=", id).executeTakeFirst();
  const [match] = await matchSummaries(db, [id]);
  if (!row || !match) return undefined;
  const players = match.players.map(({ name, bot, guest }) => ({ name, bot, guest }));
  const played = recording.parse(JSON.parse(gunzipSync(row.recording).toString()));
  return gzipSync(JSON.stringify(replayFileOf({ match: id, endedMs: match.endedMs, players, ...played })), {
    level: 9,
  });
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
