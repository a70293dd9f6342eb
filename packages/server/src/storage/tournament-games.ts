import type { MatchResult } from "@wellduel/protocol";
import { applyEvent } from "../brackets/changes.ts";
import type { Attempt, RoomReport } from "../brackets/events.ts";
import type { TournamentState } from "../brackets/state.ts";
import type { Database } from "./schema.ts";
import { lockProfiles, lockTournament, type StoredTournament, writeTournament } from "./tournament-rows.ts";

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

interface Locked {
  readonly before: StoredTournament;
  state: TournamentState;
  activeMs: number;
}

/** The tournaments of one journal write. Each is read once and written once, however many of its games there are. */
export class TournamentGames {
  private constructor(
    private readonly db: Database,
    private readonly locked: ReadonlyMap<string, Locked>,
  ) {}

  /** `db` is a transaction. A tournament that is missing or cannot be read is left alone, and its games are only stored. */
  static async lock(db: Database, games: readonly Game[]): Promise<TournamentGames> {
    const codes = new Set(games.flatMap(({ pairing }) => pairing?.code ?? []).toSorted());
    const toRate = games.flatMap(({ rated, profiles }) => (rated ? profiles.flatMap((id) => id ?? []) : []));
    if (codes.size > 0) await lockProfiles(db, toRate);
    const locked = new Map<string, Locked>();
    for (const code of codes) {
      const before = await lockTournament(db, code);
      if (before) locked.set(code, { before, state: before.state, activeMs: 0 });
    }
    return new TournamentGames(db, locked);
  }

  /** Call it once for each match, as it is inserted. Returns whether the match settles ratings. */
  async add({ result, endedMs, rated, pairing: playedFor }: Game): Promise<boolean> {
    if (!playedFor) return rated;
    const { code, pairing, attempt } = playedFor;
    const tournament = this.locked.get(code);
    if (!tournament) return false;
    const { state: before } = tournament;
    // A fault of one tournament's must not stop the journal, which would try the same write for ever.
    const state = await applyEvent(before, reportOf(result, playedFor), endedMs).catch(() => before);
    tournament.state = state;
    tournament.activeMs = Math.max(tournament.activeMs, endedMs);
    const decides = !before.pairings[pairing]?.outcome && Boolean(state.pairings[pairing]?.outcome);
    const players = before.pairings[pairing]?.players.toSorted().join(" ") ?? "";
    const isRated = rated && decides && !(await this.#wasRated(playedFor, players));
    await this.db
      .insertInto("tournament_games")
      .values({
        ...{ match_id: result.match, code, pairing, attempt, ended_ms: endedMs },
        counted: Number(state !== before && result.winner !== null),
        rated_players: isRated ? players : null,
      })
      .execute();
    return isRated;
  }

  async write(): Promise<void> {
    for (const { before, state, activeMs } of this.locked.values())
      await writeTournament(this.db, before, state, activeMs);
  }

  /** Otherwise an organiser could raise a rating by having one pairing replayed again and again. */
  async #wasRated({ code, pairing }: PairingAttempt, players: string): Promise<boolean> {
    const games = this.db.selectFrom("tournament_games").select("match_id").where("code", "=", code);
    const rated = games.where("pairing", "=", pairing).where("rated_players", "=", players);
    return (await rated.executeTakeFirst()) !== undefined;
  }
}
