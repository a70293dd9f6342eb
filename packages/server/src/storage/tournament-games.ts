import type { MatchResult } from "@wellduel/protocol";
import { applyEvent } from "../brackets/changes.ts";
import type { Attempt, RoomReport } from "../brackets/events.ts";
import type { Database, Tables } from "./schema.ts";
import { inSteps } from "./steps.ts";
import { lockProfiles, lockTournament, writeTournament } from "./tournament-rows.ts";

/** What a room plays for. `code` is the tournament's. */
export interface PairingAttempt extends Attempt {
  readonly code: string;
}

interface Game {
  readonly result: MatchResult;
  readonly endedMs: number;
  readonly rated: boolean;
  readonly profiles: readonly (string | null)[];
  readonly pairing?: PairingAttempt | undefined;
}

function reportOf({ winner, reason, series }: MatchResult, { pairing, attempt }: Attempt): RoomReport {
  const isLast = series?.isOver ?? true;
  const isForfeit = isLast && winner !== null && (reason === "forfeit" || reason === "disconnect");
  return { kind: "game", pairing, attempt, winner, isForfeit, isLast };
}

type PairingGame = Game & { readonly pairing: PairingAttempt };
type GameRow = Tables["tournament_games"];

const ratedKey = ({ pairing, rated_players }: Pick<GameRow, "pairing" | "rated_players">) =>
  `${pairing} ${rated_players}`;

/** A pairing is rated once for its two players, or an organiser could raise a rating by having it replayed again and again. */
async function alreadyRated(db: Database, code: string, games: readonly PairingGame[]): Promise<Set<string>> {
  const pairings = [...new Set(games.flatMap(({ rated, pairing }) => (rated ? pairing.pairing : [])))];
  if (pairings.length === 0) return new Set();
  const earlier = db.selectFrom("tournament_games").select(["pairing", "rated_players"]).where("code", "=", code);
  return new Set((await earlier.where("pairing", "in", pairings).execute()).map(ratedKey));
}

/** By match: why its tournament did not count it. This may be the database's thread, so the journal is left to log it. */
type Faults = Map<string, string>;

/** Reads and writes the tournament once. One that is missing or cannot be read is left alone, and its games are only stored. */
async function countGames(
  db: Database,
  code: string,
  games: readonly PairingGame[],
  faults: Faults,
): Promise<GameRow[]> {
  const stored = await lockTournament(db, code);
  if (!stored) {
    for (const { result } of games) faults.set(result.match, "it is missing or cannot be read");
    return [];
  }
  const wasRated = await alreadyRated(db, code, games);
  const rows: GameRow[] = [];
  let { state } = stored;
  for (const game of games) {
    const [before, { pairing, attempt }] = [state, game.pairing];
    // A fault of one tournament's must not stop the journal, which would try the same write for ever.
    state = await applyEvent(before, reportOf(game.result, game.pairing), game.endedMs).catch((error) => {
      faults.set(game.result.match, String(error));
      return before;
    });
    const decides = !before.pairings[pairing]?.outcome && Boolean(state.pairings[pairing]?.outcome);
    const players = before.pairings[pairing]?.players.toSorted().join(" ") ?? "";
    const isRated = game.rated && decides && !wasRated.has(ratedKey({ pairing, rated_players: players }));
    rows.push({
      ...{ match_id: game.result.match, code, pairing, attempt, ended_ms: game.endedMs },
      counted: Number(state !== before && game.result.winner !== null),
      rated_players: isRated ? players : null,
    });
  }
  await writeTournament(db, stored, state, Math.max(...games.map(({ endedMs }) => endedMs)));
  return rows;
}

/** `db` is the transaction that has just inserted these matches. `toRate` has those of them that settle ratings. */
export async function countTournamentGames(
  db: Database,
  matches: readonly Game[],
): Promise<{ toRate: Set<Game>; faults: Faults }> {
  const games = matches.filter((each): each is PairingGame => each.pairing !== undefined);
  const rated = matches.filter((each) => each.rated);
  if (games.length > 0)
    await lockProfiles(
      db,
      rated.flatMap(({ profiles }) => profiles.flatMap((id) => id ?? [])),
    );
  const rows: GameRow[] = [];
  const faults: Faults = new Map();
  for (const code of new Set(games.map(({ pairing }) => pairing.code).sort())) {
    const own = games.filter(({ pairing }) => pairing.code === code);
    rows.push(...(await countGames(db, code, own, faults)));
  }
  for (const some of inSteps(rows)) await db.insertInto("tournament_games").values(some).execute();
  const deciding = new Set(rows.flatMap(({ match_id, rated_players }) => (rated_players === null ? [] : match_id)));
  return { toRate: new Set(rated.filter(({ pairing, result }) => !pairing || deciding.has(result.match))), faults };
}
