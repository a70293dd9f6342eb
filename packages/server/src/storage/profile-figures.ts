import { FIGURES_MATCHES, needsPractice, type ProfileFigures } from "@wellduel/protocol";
import { sql } from "kysely";
import { figuresOfMatches, outcomesOf } from "./profile-totals.ts";
import { byTable } from "./record-keys.ts";
import type { Database } from "./schema.ts";

/** In the order of the history's index. Every query here starts from this, so none grows with a profile's history. */
function latestSeats(db: Database, id: string, limit: number) {
  return db
    .selectFrom("match_players")
    .where("profile_id", "=", id)
    .orderBy("ended_ms", "desc")
    .orderBy("match_id", "desc")
    .limit(limit);
}

/** With one more than the figures take, to tell whether there are more. */
export function latestMatchesQuery(db: Database, id: string, isOwner: boolean) {
  const latest = latestSeats(db, id, FIGURES_MATCHES + 1)
    .where("listed", ">=", Number(!isOwner))
    .select(["match_id", "ended_ms", "seat", "pieces", "attack", "place", "rating_before", "rating_after"]);
  return db
    .selectFrom(latest.as("own"))
    .innerJoin("matches", "matches.id", "own.match_id")
    .leftJoin("match_players as other", (join) =>
      join.onRef("other.match_id", "=", "own.match_id").on("other.seat", "=", sql<number>`1 - own.seat`),
    )
    .select(["own.match_id as match", "own.ended_ms as endedMs", "own.seat", "own.pieces", "own.attack", "own.place"])
    .select(["own.rating_before as ratingBefore", "own.rating_after as ratingAfter"])
    .select(["matches.mode", "matches.custom", "matches.winner", "matches.reason", "matches.frames", "matches.seats"])
    .select("matches.series_winner as seriesWinner")
    .select(["other.bot as opponentIsBot", "other.profile_id as opponent"]);
}

/**
 * The matches of `id` with `rival` that are among the latest of `among`, who is one of the two. `reason` is null for one of
 * many seats. These are subqueries because for a join PostgreSQL may choose to read every match.
 */
export function sharedMatchesQuery(db: Database, id: string, rival: string, among: string) {
  const latest = latestSeats(db, among, FIGURES_MATCHES).select(["match_id", "ended_ms"]);
  const seatOf = (profile: string) =>
    db
      .selectFrom("match_players as player")
      .where("player.profile_id", "=", profile)
      .where(sql<boolean>`player.ended_ms = latest.ended_ms and player.match_id = latest.match_id`)
      .select("player.seat")
      .limit(1);
  const duel = db.selectFrom("matches").where(sql<boolean>`matches.id = latest.match_id and matches.seats is null`);
  return db
    .selectFrom(latest.as("latest"))
    .where(seatOf(among === id ? rival : id), "is not", null)
    .select([seatOf(id).as("seat"), duel.select("winner").as("winner"), duel.select("reason").as("reason")]);
}

/** How far back a profile's latest matches reach. It is 0 if they are all that it has. */
async function reachMs(db: Database, id: string): Promise<number> {
  const older = await latestSeats(db, id, 1).offset(FIGURES_MATCHES).select("ended_ms").executeTakeFirst();
  return older?.ended_ms ?? 0;
}

/** Both played in each, so a private one is no secret from either. They are sought in the history that reaches further back. */
async function duelsBetween(db: Database, id: string, rival: string) {
  const among = (await reachMs(db, id)) < (await reachMs(db, rival)) ? id : rival;
  const shared = await sharedMatchesQuery(db, id, rival, among).execute();
  return shared.flatMap(({ seat, winner, reason }) => (reason === null ? [] : { seat, winner, reason }));
}

async function recordsOf(db: Database, id: string, features: readonly string[]): Promise<ProfileFigures["records"]> {
  const rows = await db.selectFrom("records").selectAll().where("profile_id", "=", id).execute();
  return byTable(rows)
    .filter((row) => features.includes("practice") || !needsPractice(row))
    .map(({ mode, goal, standing, match_id, ended_ms }) => ({
      mode,
      goal,
      value: Math.abs(standing),
      match: match_id,
      endedMs: ended_ms,
    }));
}

/** As the profile `viewer` may see them. Matches in private rooms count for the owner alone, as in the history. */
export async function profileFigures(
  db: Database,
  id: string,
  viewer: string | undefined,
  features: readonly string[] = [],
): Promise<ProfileFigures> {
  const rows = await latestMatchesQuery(db, id, id === viewer).execute();
  // A join need not keep the order of the index.
  rows.sort((a, b) => a.endedMs - b.endedMs || (a.match < b.match ? -1 : 1));
  const isRival = viewer !== undefined && viewer !== id;
  return {
    ...figuresOfMatches(id, rows.slice(-FIGURES_MATCHES)),
    more: rows.length > FIGURES_MATCHES,
    ...(isRival && { againstYou: outcomesOf(await duelsBetween(db, id, viewer)) }),
    records: await recordsOf(db, id, features),
  };
}
