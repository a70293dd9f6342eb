import { sql } from "kysely";
import { NO_OPPONENTS, withOpponent } from "../opponents.ts";
import type { Database } from "../schema.ts";

/** Keeps a step's rows few, and PostgreSQL's transaction from idling while they are counted. */
const PROFILES_AT_ONCE = 200;

/** Deleted opponents cannot be told apart, so together they count as one. */
function opponentsOf(db: Database, ids: readonly string[]) {
  return db
    .selectFrom("match_players as own")
    .innerJoin("match_players as other", (join) =>
      join.onRef("other.match_id", "=", "own.match_id").onRef("other.seat", "!=", "own.seat"),
    )
    .innerJoin("matches", "matches.id", "own.match_id")
    .select(["own.profile_id as id", "other.profile_id as opponent"])
    .distinct()
    .where("own.profile_id", "in", ids)
    .where("own.rating_after", "is not", null)
    .where(({ or, eb }) =>
      or([eb("own.pieces", ">", 0), eb("other.pieces", ">", 0), eb("reason", "not in", ["forfeit", "disconnect"])]),
    )
    .execute();
}

/** Format 4: each profile's opponents, counted from the rated matches that it has played, and the leaderboard's index. */
export async function addProvisionalRatings(db: Database): Promise<void> {
  const profiles = db.schema.alterTable("profiles");
  await profiles.addColumn("opponents", "text", (column) => column.notNull().defaultTo("")).execute();
  await profiles.addColumn("established", "integer", (column) => column.notNull().defaultTo(0)).execute();
  const rated = db.selectFrom("profiles").select("id").where("rated_matches", ">", 0).orderBy("id");
  for (let after: string | undefined = ""; after !== undefined; ) {
    const ids: string[] = (await rated.where("id", ">", after).limit(PROFILES_AT_ONCE).execute()).map(({ id }) => id);
    const pairs = ids.length > 0 ? await opponentsOf(db, ids) : [];
    for (const id of ids) {
      const own = pairs.filter((pair) => pair.id === id);
      const counted = own.reduce((met, { opponent }) => withOpponent(id, met, opponent ?? ""), NO_OPPONENTS);
      await db.updateTable("profiles").set(counted).where("id", "=", id).execute();
    }
    after = ids.at(-1);
  }
  await db.schema.dropIndex("profiles_by_rating").execute();
  await db.schema
    .createIndex("profiles_by_rank")
    .on("profiles")
    .columns(["established", "rating", "id"])
    .where(sql.ref("rating"), "is not", null)
    .execute();
}
