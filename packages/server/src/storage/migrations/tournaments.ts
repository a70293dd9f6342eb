import type { ColumnDefinitionBuilder } from "kysely";
import type { Database } from "../schema.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const counter = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

/** Format 9. */
export async function addTournaments({ schema }: Database): Promise<void> {
  const index = (name: string, table: string, columns: string[]) =>
    schema.createIndex(name).on(table).columns(columns).execute();
  await schema
    .createTable("tournaments")
    .addColumn("code", "text", key)
    .addColumn("revision", "integer", required)
    .addColumn("chat_lines", "integer", counter)
    .addColumn("chat_erasures", "integer", counter)
    .addColumn("stage", "text", required)
    .addColumn("listed", "integer", required)
    .addColumn("needs_rooms", "integer", required)
    .addColumn("address_hash", "text")
    .addColumn("active_ms", "bigint", required)
    .addColumn("summary", "text", required)
    .execute();
  await index("tournaments_by_stage", "tournaments", ["stage", "listed", "active_ms", "code"]);
  await index("tournaments_by_need", "tournaments", ["needs_rooms"]);
  await schema
    .createTable("tournament_states")
    .addColumn("code", "text", key)
    .addColumn("state", "text", required)
    .execute();
  await schema
    .createTable("tournament_people")
    .addColumn("code", "text", required)
    .addColumn("profile_id", "text", required)
    .addColumn("created_ms", "bigint", required)
    .addColumn("takes_part", "integer", required)
    .addColumn("place", "integer")
    .addPrimaryKeyConstraint("tournament_people_key", ["code", "profile_id"])
    .execute();
  await index("tournament_people_by_profile", "tournament_people", ["profile_id", "created_ms", "code"]);
  await schema
    .createTable("tournament_games")
    .addColumn("match_id", "text", key)
    .addColumn("code", "text", required)
    .addColumn("pairing", "integer", required)
    .addColumn("attempt", "integer", required)
    .addColumn("ended_ms", "bigint", required)
    .addColumn("counted", "integer", required)
    .addColumn("rated_players", "text")
    .execute();
  await index("tournament_games_by_pairing", "tournament_games", ["code", "pairing", "ended_ms"]);
  await schema
    .createTable("tournament_chat")
    .addColumn("code", "text", required)
    .addColumn("number", "integer", required)
    .addColumn("profile_id", "text")
    .addColumn("line", "text", required)
    .addPrimaryKeyConstraint("tournament_chat_key", ["code", "number"])
    .execute();
  await index("tournament_chat_by_profile", "tournament_chat", ["profile_id"]);
  await schema
    .createTable("tournament_presence")
    .addColumn("code", "text", required)
    .addColumn("node", "text", required)
    .addColumn("until_ms", "bigint", required)
    .addColumn("digest", "text", required)
    .addColumn("profiles", "text", required)
    .addPrimaryKeyConstraint("tournament_presence_key", ["code", "node"])
    .execute();
  await schema
    .createTable("tournament_creations")
    .addColumn("address_hash", "text", required)
    .addColumn("until_ms", "bigint", required)
    .execute();
  await index("tournament_creations_by_address", "tournament_creations", ["address_hash", "until_ms"]);
}
