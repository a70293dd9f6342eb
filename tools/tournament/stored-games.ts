import type { openDatabase } from "@wellduel/server/storage";

export type Database = Awaited<ReturnType<typeof openDatabase>>;
export type StoredGame = Awaited<ReturnType<typeof storedGames>>[number];

/** Every match in the database, oldest first. Of a tournament's own tables it reads only which pairing each was for. */
export async function storedGames(db: Database) {
  const players = await db.selectFrom("match_players").select(["match_id", "profile_id"]).orderBy("seat").execute();
  const matches = await db
    .selectFrom("matches")
    .leftJoin("tournament_games", "match_id", "id")
    .select(["id", "matches.ended_ms as atMs", "winner", "reason", "frames", "pairing"])
    .orderBy("matches.ended_ms")
    .execute();
  return matches.map((match) => ({
    ...match,
    /** By seat. Null for a bot or a deleted profile. */
    profiles: players.flatMap(({ match_id, profile_id }) => (match_id === match.id ? [profile_id] : [])),
  }));
}
