import type { Database } from "../schema.ts";

/** Part of format 8: the score of a series, the daily bound for a pair, and when each profile was last rated. */
export async function addRatedSeries(db: Database): Promise<void> {
  const { schema } = db;
  for (const column of ["first_to", "series_game", "series_over", "series_winner"])
    await schema.alterTable("matches").addColumn(column, "integer").execute();
  await schema.alterTable("match_players").addColumn("series_wins", "integer").execute();
  await schema
    .createTable("pair_slots")
    .addColumn("pair", "text", (column) => column.notNull())
    .addColumn("slot", "integer", (column) => column.notNull())
    .addColumn("until_ms", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("pair_slots_key", ["pair", "slot"])
    .execute();
  await schema.createIndex("pair_slots_by_age").on("pair_slots").column("until_ms").execute();
  await schema.alterTable("profiles").addColumn("rated_ms", "bigint").execute();
  // Absence counts from the upgrade, so that the upgrade itself changes nobody's deviation.
  await db.updateTable("profiles").set({ rated_ms: Date.now() }).where("rating", "is not", null).execute();
}
