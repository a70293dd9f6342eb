import { GOALS, hasManySeats, isRace, itemAt, type RuleSetName } from "@wellduel/engine";
import {
  DELETED_NAME,
  featuresFor,
  type MatchResult,
  needsPractice,
  type RatingChange,
  type RoomSettings,
  whyNoRecord,
} from "@wellduel/protocol";
import type { Recording } from "@wellduel/protocol/replay";
import { withOpponent } from "./opponents.ts";
import { deviationAt, rated, START_RATING } from "./ratings.ts";
import { recordKey } from "./record-keys.ts";
import { packRecording } from "./replays.ts";
import { type Database, FEATURE_BITS, type Tables } from "./schema.ts";
import { inSteps } from "./steps.ts";
import { countTournamentGames, type PairingAttempt } from "./tournament-games.ts";

const LOG_ENTRIES_AT_ONCE = 20_000;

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
  readonly rules: Pick<RoomSettings, "mode" | "goal" | "level" | "custom"> & { readonly name: RuleSetName };
}

/** By seat, or empty where nothing was rated. */
export type RatingChanges = readonly RatingChange[];

/** What storing one result changed. */
export interface ResultChanges {
  readonly ratings: RatingChanges;
  /** For a game that is stored, but that its tournament failed to count: why. */
  readonly tournamentFault?: string | undefined;
}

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

/** A sprint or a dig race must have been finished, and a score attack must have scored. */
async function applyRecord(
  db: Database,
  { result, rules, listed, endedMs }: FinishedMatch,
  profile: string,
): Promise<void> {
  const { score, bot } = itemAt(result.players, 0);
  const isTimed = isRace(GOALS[rules.mode]);
  const hasValue = isTimed ? result.reason === "goal" : score > 0;
  if (!hasValue || whyNoRecord({ ...rules, rules: rules.name, public: listed }, { bot })) return;
  const record = {
    standing: isTimed ? result.frames : -score,
    match_id: result.match,
    ended_ms: endedMs,
  };
  await db
    .insertInto("records")
    .values({ profile_id: profile, mode: recordKey(rules), ...record })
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

/** Those of the matches' profiles that were not deleted meanwhile. */
async function remainingProfiles(db: Database, matches: readonly FinishedMatch[]): Promise<Set<string | null>> {
  const remaining = new Set<string | null>();
  for (const ids of inSteps(matches.flatMap(({ profiles }) => profiles.flatMap((id) => id ?? []))))
    for (const { id } of await db.selectFrom("profiles").select("id").where("id", "in", ids).execute())
      remaining.add(id);
  return remaining;
}

/** Null for a duel or a game alone. */
const manySeatsOf = ({ places }: MatchResult) => (places && hasManySeats(places.length) ? places.length : null);

function matchRow({ result, rules, endedMs }: FinishedMatch) {
  const { match: id, winner, reason, frames, series } = result;
  return {
    ...{ id, ended_ms: endedMs, winner, reason, frames, seats: manySeatsOf(result) },
    ...{ rules: rules.name, custom: Number(rules.custom !== undefined), mode: rules.mode, goal: rules.goal ?? null },
    first_to: series?.firstTo ?? null,
    series_game: series?.game ?? null,
    series_over: series ? Number(series.isOver) : null,
    series_winner: series?.winner ?? null,
  };
}

/** `profiles` has null for each that was deleted during the match. */
function playerRows(finished: FinishedMatch, profiles: FinishedMatch["profiles"], changes: RatingChanges) {
  const { result, rules, endedMs, listed } = finished;
  const needed = featuresFor({
    rules: rules.name,
    seats: manySeatsOf(result) ?? 2,
    isCustom: rules.custom !== undefined,
    needsPractice: needsPractice(rules),
  });
  const needs = needed.reduce((bits, feature) => bits | FEATURE_BITS[feature], 0);
  return result.players.map((player, index) => {
    const { seat = index, name, bot = false, pieces, lines, attack, score } = player;
    const { place = null, team = null, knockouts = null, frames = null } = player;
    return {
      ...{ match_id: result.match, ended_ms: endedMs, listed: Number(listed), needs },
      ...{ seat, pieces, lines, attack, score, place, team, knockouts, frames },
      profile_id: profiles[index] ?? null,
      name: finished.profiles[index] && !profiles[index] ? DELETED_NAME : name,
      bot: Number(bot),
      series_wins: result.series?.wins[seat] ?? null,
      rating_before: changes[index]?.before ?? null,
      rating_after: changes[index]?.after ?? null,
    };
  });
}

/** Inserts them with their replays, and gives those that were not there already. */
async function insertMatches(db: Database, matches: readonly FinishedMatch[]): Promise<FinishedMatch[]> {
  const added: FinishedMatch[] = [];
  for (const some of inSteps(matches)) {
    const inserting = db.insertInto("matches").values(some.map(matchRow));
    const rows = await inserting
      .onConflict((clash) => clash.doNothing())
      .returning("id")
      .execute();
    const ids = new Set(rows.map(({ id }) => id));
    added.push(...some.filter(({ result }) => ids.delete(result.match)));
  }
  await insertReplays(db, added);
  return added;
}

/** PostgreSQL ends a transaction that is idle for long, so only a few are packed between two statements. */
async function insertReplays(db: Database, matches: readonly FinishedMatch[]): Promise<void> {
  let [rows, entries]: [Tables["replays"][], number] = [[], 0];
  for (const [index, { result, endedMs, recording }] of matches.entries()) {
    if (recording) rows.push({ match_id: result.match, ended_ms: endedMs, recording: await packRecording(recording) });
    entries += recording?.log.length ?? 0;
    if (entries < LOG_ENTRIES_AT_ONCE && index < matches.length - 1) continue;
    for (const some of inSteps(rows)) await db.insertInto("replays").values(some).execute();
    [rows, entries] = [[], 0];
  }
}

function mayBeRated({ result, rules }: FinishedMatch): boolean {
  const isDecided = result.reason !== "abandoned" && result.reason !== "error";
  return isDecided && !manySeatsOf(result) && rules.custom === undefined;
}

/**
 * Within the caller's transaction, so a tournament learns of each of its games exactly once. A match that is already
 * there is left alone, so a retry changes nothing. Tournaments are locked as late as can be, since other nodes wait for them.
 */
export async function storeResults(db: Database, results: readonly FinishedMatch[]): Promise<ResultChanges[]> {
  const added = await insertMatches(db, results);
  const { toRate, faults } = await countTournamentGames(db, added);
  const remaining = await remainingProfiles(db, added);
  const changesByMatch = new Map<string, RatingChanges>();
  const players: ReturnType<typeof playerRows> = [];
  for (const finished of added) {
    const profiles = finished.profiles.map((id) => (remaining.has(id) ? id : null));
    const changes = toRate.has(finished) && mayBeRated(finished) ? await applyRatings(db, profiles, finished) : [];
    changesByMatch.set(finished.result.match, changes);
    players.push(...playerRows(finished, profiles, changes));
    const [first] = profiles;
    if (first && profiles.length === 1 && !manySeatsOf(finished.result)) await applyRecord(db, finished, first);
  }
  for (const rows of inSteps(players)) await db.insertInto("match_players").values(rows).execute();
  const all: ResultChanges[] = [];
  for (const { result } of results)
    all.push({
      ratings: changesByMatch.get(result.match) ?? (await storedChanges(db, result.match)),
      tournamentFault: faults.get(result.match),
    });
  return all;
}
