import { itemAt, type RuleSetName } from "@wellduel/engine";
import { DELETED_NAME, type MatchResult, type RatingChange, type RoomSettings, whyNoRecord } from "@wellduel/protocol";
import type { Recording } from "@wellduel/protocol/replay";
import { withOpponent } from "./opponents.ts";
import { rated, START_RATING } from "./ratings.ts";
import { packRecording } from "./replays.ts";
import type { Database } from "./schema.ts";

export interface FinishedMatch {
  /** Of its room. */
  readonly code: string;
  readonly result: MatchResult;
  readonly endedMs: number;
  /** Its room was public. */
  readonly listed: boolean;
  readonly rated: boolean;
  /** By seat. */
  readonly profiles: readonly (string | null)[];
  /** Null for a match that broke, whose log may not replay. */
  readonly recording: Recording | null;
  readonly rules: Pick<RoomSettings, "mode" | "level"> & { readonly name: RuleSetName };
}

/** By seat, or empty where nothing was rated. */
export type RatingChanges = readonly RatingChange[];

/** Someone left before the first piece. That costs them, but must not pay: the leaver may be the winner's own throwaway. */
function isUnplayed({ reason, players }: MatchResult): boolean {
  return (reason === "forfeit" || reason === "disconnect") && players.every(({ pieces }) => pieces === 0);
}

async function applyRatings(
  db: Database,
  [first, second]: readonly (string | null)[],
  result: MatchResult,
): Promise<RatingChanges> {
  if (!first || !second) return [];
  // An update that changes nothing locks the row on any database, against another node's result for the same profile.
  const find = (id: string) =>
    db.updateTable("profiles").set({ id }).where("id", "=", id).returningAll().executeTakeFirstOrThrow();
  const players = [await find(first), await find(second)];
  const { winner } = result;
  const changes: RatingChange[] = [];
  for (const [seat, player] of players.entries()) {
    const before = player.rating ?? START_RATING;
    if (isUnplayed(result) && (winner === seat || winner === null)) {
      changes.push({ before, after: before });
      continue;
    }
    const opponent = itemAt(players, 1 - seat);
    const after = rated(player, [[opponent, winner === null ? 0.5 : Number(winner === seat)]]);
    const opponents = isUnplayed(result) ? {} : withOpponent(player.id, player, opponent.id);
    await db
      .updateTable("profiles")
      .set({ ...after, ...opponents, rated_matches: player.rated_matches + 1 })
      .where("id", "=", player.id)
      .execute();
    changes.push({ before, after: after.rating });
  }
  return changes;
}

/** A sprint must have been finished, and a score attack must have scored. */
async function applyRecord(
  db: Database,
  { result, rules, listed, endedMs }: FinishedMatch,
  profile: string,
): Promise<void> {
  const { score, bot } = itemAt(result.players, 0);
  const hasValue = rules.mode === "sprint" ? result.reason === "goal" : score > 0;
  if (!hasValue || whyNoRecord({ ...rules, public: listed }, { bot })) return;
  const record = {
    standing: rules.mode === "sprint" ? result.frames : -score,
    match_id: result.match,
    ended_ms: endedMs,
  };
  await db
    .insertInto("records")
    .values({ profile_id: profile, mode: rules.mode, ...record })
    .onConflict((clash) =>
      clash.columns(["profile_id", "mode"]).doUpdateSet(record).where("records.standing", ">", record.standing),
    )
    .execute();
}

async function storedChanges(db: Database, match: string): Promise<RatingChanges> {
  const rows = await db.selectFrom("match_players").selectAll().where("match_id", "=", match).orderBy("seat").execute();
  return rows.flatMap(({ rating_before: before, rating_after: after }) =>
    before === null || after === null ? [] : { before, after },
  );
}

/** Within the caller's transaction. A match that is already there is left alone, so a retry changes nothing. */
export async function storeResult(db: Database, finished: FinishedMatch): Promise<RatingChanges> {
  const { result, rules, recording, endedMs: ended_ms } = finished;
  const { match: id, winner, reason, frames } = result;
  const inserted = await db
    .insertInto("matches")
    .values({ id, ended_ms, rules: rules.name, mode: rules.mode, winner, reason, frames })
    .onConflict((clash) => clash.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!inserted) return storedChanges(db, id);

  // A profile may have been deleted during the match.
  const profiles: (string | null)[] = [];
  for (const profile of finished.profiles) {
    profiles.push(
      (
        await db
          .selectFrom("profiles")
          .select("id")
          .where("id", "=", profile ?? "")
          .executeTakeFirst()
      )?.id ?? null,
    );
  }
  const isDecided = reason !== "abandoned" && reason !== "error";
  const changes = finished.rated && isDecided ? await applyRatings(db, profiles, result) : [];
  const rows = result.players.map(({ name, bot, pieces, lines, attack, score }, seat) => ({
    ...{ match_id: id, seat, ended_ms, listed: Number(finished.listed), pieces, lines, attack, score },
    profile_id: profiles[seat] ?? null,
    name: finished.profiles[seat] && !profiles[seat] ? DELETED_NAME : name,
    bot: Number(bot ?? false),
    rating_before: changes[seat]?.before ?? null,
    rating_after: changes[seat]?.after ?? null,
  }));
  await db.insertInto("match_players").values(rows).execute();
  if (recording)
    await db
      .insertInto("replays")
      .values({ match_id: id, ended_ms, recording: await packRecording(recording) })
      .execute();
  if (profiles[0] && profiles.length === 1) await applyRecord(db, finished, profiles[0]);
  return changes;
}
