import { hasManySeats, itemAt, type RuleSetName } from "@wellduel/engine";
import {
  DELETED_NAME,
  featuresFor,
  type MatchResult,
  type RatingChange,
  type RoomSettings,
  whyNoRecord,
} from "@wellduel/protocol";
import type { Recording } from "@wellduel/protocol/replay";
import { withOpponent } from "./opponents.ts";
import { deviationAt, rated, START_RATING } from "./ratings.ts";
import { packRecording } from "./replays.ts";
import { type Database, FEATURE_BITS } from "./schema.ts";
import { type PairingAttempt, TournamentGames } from "./tournament-games.ts";

export interface FinishedMatch {
  /** Of its room. */
  readonly code: string;
  readonly result: MatchResult;
  readonly endedMs: number;
  /** Its room was public. */
  readonly listed: boolean;
  /** It settles ratings: it is a rated match by itself, or the last game of a rated series. */
  readonly rated: boolean;
  /** For a game of a tournament. It is then rated only if it also decides its pairing. */
  readonly pairing?: PairingAttempt | undefined;
  /** In the order of the result's players. */
  readonly profiles: readonly (string | null)[];
  /** Null for a match that broke, whose log may not replay. */
  readonly recording: Recording | null;
  readonly rules: Pick<RoomSettings, "mode" | "level" | "custom"> & { readonly name: RuleSetName };
}

/** By seat, or empty where nothing was rated. */
export type RatingChanges = readonly RatingChange[];

/** Someone left before the first piece. That costs them, but must not pay: the leaver may be the winner's own throwaway. */
function isUnplayed({ reason, players, series }: MatchResult): boolean {
  const hasBegun = (series?.game ?? 1) > 1 || players.some(({ pieces }) => pieces > 0);
  return (reason === "forfeit" || reason === "disconnect") && !hasBegun;
}

async function applyRatings(
  db: Database,
  [first, second]: readonly (string | null)[],
  { result, endedMs }: FinishedMatch,
): Promise<RatingChanges> {
  if (!first || !second) return [];
  // An update that changes nothing locks the row on any database, against another node's result for the same profile.
  const find = (id: string) =>
    db.updateTable("profiles").set({ id }).where("id", "=", id).returningAll().executeTakeFirstOrThrow();
  const players = [await find(first), await find(second)].map((each) => ({
    ...each,
    deviation: deviationAt(endedMs, each),
  }));
  const { winner } = result.series ?? result;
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
      .set({ ...after, ...opponents, rated_matches: player.rated_matches + 1, rated_ms: endedMs })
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
  if (!hasValue || whyNoRecord({ ...rules, rules: rules.name, public: listed }, { bot })) return;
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

/** With null for each that was deleted during the match. */
async function remainingProfiles(db: Database, profiles: FinishedMatch["profiles"]): Promise<(string | null)[]> {
  const ids = profiles.flatMap((id) => id ?? []);
  const found = ids.length > 0 ? await db.selectFrom("profiles").select("id").where("id", "in", ids).execute() : [];
  return profiles.map((id) => found.find((row) => row.id === id)?.id ?? null);
}

/** A match that is already there is left alone, so a retry changes nothing. */
async function storeResult(db: Database, finished: FinishedMatch, games: TournamentGames): Promise<RatingChanges> {
  const { result, rules, recording, endedMs: ended_ms } = finished;
  const { match: id, winner, reason, frames, series } = result;
  const seats = result.places && hasManySeats(result.places.length) ? result.places.length : null;
  const isCustom = rules.custom !== undefined;
  const needed = featuresFor({ rules: rules.name, seats: seats ?? 2, isCustom });
  const inserted = await db
    .insertInto("matches")
    .values({
      id,
      ended_ms,
      rules: rules.name,
      custom: Number(isCustom),
      mode: rules.mode,
      winner,
      reason,
      frames,
      seats,
      first_to: series?.firstTo,
      series_game: series?.game,
      series_over: series && Number(series.isOver),
      series_winner: series?.winner,
    })
    .onConflict((clash) => clash.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!inserted) return storedChanges(db, id);

  const profiles = await remainingProfiles(db, finished.profiles);
  const isDecided = reason !== "abandoned" && reason !== "error";
  const isRated = await games.add(finished);
  const changes = isRated && isDecided && !seats && !isCustom ? await applyRatings(db, profiles, finished) : [];
  const ofMatch = {
    match_id: id,
    ended_ms,
    listed: Number(finished.listed),
    needs: needed.reduce((bits, feature) => bits | FEATURE_BITS[feature], 0),
  };
  const rows = result.players.map((player, index) => {
    const { seat = index, name, bot = false, pieces, lines, attack, score } = player;
    const { place = null, team = null, knockouts = null, frames: lasted = null } = player;
    return {
      ...{ ...ofMatch, seat, pieces, lines, attack, score, place, team, knockouts, frames: lasted },
      profile_id: profiles[index] ?? null,
      name: finished.profiles[index] && !profiles[index] ? DELETED_NAME : name,
      bot: Number(bot),
      series_wins: series?.wins[seat] ?? null,
      rating_before: changes[index]?.before ?? null,
      rating_after: changes[index]?.after ?? null,
    };
  });
  await db.insertInto("match_players").values(rows).execute();
  if (recording)
    await db
      .insertInto("replays")
      .values({ match_id: id, ended_ms, recording: await packRecording(recording) })
      .execute();
  if (profiles[0] && profiles.length === 1 && !seats) await applyRecord(db, finished, profiles[0]);
  return changes;
}

/** Within the caller's transaction, so a tournament learns of each of its games exactly once. */
export async function storeResults(db: Database, results: readonly FinishedMatch[]): Promise<RatingChanges[]> {
  const games = await TournamentGames.lock(db, results);
  const changes: RatingChanges[] = [];
  for (const result of results) changes.push(await storeResult(db, result, games));
  await games.write();
  return changes;
}
