import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from "kysely";
import { updateNameKeys } from "../name-keys.ts";
import type { Database } from "../schema.ts";
import { UnusableData } from "../schema.ts";
import { addProvisionalRatings } from "./provisional.ts";
import { addRatedSeries } from "./rated-series.ts";
import { addTournaments } from "./tournaments.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();

async function createProfiles({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("profiles")
    .addColumn("id", "text", key)
    .addColumn("name", "text", required)
    .addColumn("name_key", "text", (column) => column.notNull().unique())
    .addColumn("rating", "double precision")
    .addColumn("deviation", "double precision", required)
    .addColumn("volatility", "double precision", required)
    .addColumn("rated_matches", "integer", required)
    .addColumn("created_ms", "bigint", required)
    .execute();
  await schema.createIndex("profiles_by_rating").on("profiles").columns(["rating", "id"]).execute();
  await schema
    .createTable("devices")
    .addColumn("secret_hash", "text", key)
    .addColumn("profile_id", "text", required)
    .execute();
  await schema.createIndex("devices_by_profile").on("devices").column("profile_id").execute();
  await schema
    .createTable("link_codes")
    .addColumn("profile_id", "text", key)
    .addColumn("code_hash", "text", (column) => column.notNull().unique())
    .addColumn("expires_ms", "bigint", required)
    .execute();
}

async function createMatches({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("matches")
    .addColumn("id", "text", key)
    .addColumn("ended_ms", "bigint", required)
    .addColumn("rules", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("winner", "integer")
    .addColumn("reason", "text", required)
    .addColumn("frames", "integer", required)
    .execute();
  await schema
    .createTable("match_players")
    .addColumn("match_id", "text", required)
    .addColumn("seat", "integer", required)
    .addColumn("ended_ms", "bigint", required)
    .addColumn("listed", "integer", required)
    .addColumn("profile_id", "text")
    .addColumn("name", "text", required)
    .addColumn("bot", "integer", required)
    .addColumn("pieces", "integer", required)
    .addColumn("lines", "integer", required)
    .addColumn("attack", "integer", required)
    .addColumn("score", "bigint", required)
    .addColumn("rating_before", "double precision")
    .addColumn("rating_after", "double precision")
    .addPrimaryKeyConstraint("match_players_key", ["match_id", "seat"])
    .execute();
  const history = ["profile_id", "ended_ms", "match_id", "listed", "rating_after"];
  await schema.createIndex("match_players_by_profile").on("match_players").columns(history).execute();
  await schema
    .createTable("replays")
    .addColumn("match_id", "text", key)
    .addColumn("ended_ms", "bigint", required)
    .addColumn("recording", "bytea", required)
    .execute();
  await schema.createIndex("replays_by_age").on("replays").column("ended_ms").execute();
  await schema
    .createTable("records")
    .addColumn("profile_id", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("standing", "bigint", required)
    .addColumn("match_id", "text", required)
    .addColumn("ended_ms", "bigint", required)
    .addPrimaryKeyConstraint("records_key", ["profile_id", "mode"])
    .execute();
  await schema.createIndex("records_by_standing").on("records").columns(["mode", "standing", "ended_ms"]).execute();
}

async function createJournal({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("live_rooms")
    .addColumn("code", "text", key)
    .addColumn("snapshot", "text", required)
    .execute();
  await schema
    .createTable("live_log")
    .addColumn("code", "text", required)
    .addColumn("match_id", "text", required)
    .addColumn("position", "integer", required)
    .addColumn("batch", "text", required)
    .addPrimaryKeyConstraint("live_log_key", ["code", "match_id", "position"])
    .execute();
}

/** In order. A released migration never changes: add the next. They use only SQL that SQLite and PostgreSQL share. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001": {
    async up(db) {
      for (const create of [createProfiles, createMatches, createJournal]) await create(db);
    },
  },
  "002": {
    async up({ schema }) {
      await schema.alterTable("devices").addColumn("records", "text").execute();
      await schema
        .createTable("keepsakes")
        .addColumn("name", "text", key)
        .addColumn("value", "text", required)
        .execute();
    },
  },
  "003": {
    async up({ schema }) {
      await schema
        .createTable("bans")
        .addColumn("subject", "text", key)
        .addColumn("label", "text", required)
        .addColumn("created_ms", "bigint", required)
        .execute();
      await schema
        .createTable("nodes")
        .addColumn("id", "text", key)
        .addColumn("lease_ends_ms", "bigint", required)
        .addColumn("has_redis", "integer", required)
        .execute();
      await schema
        .createTable("room_owners")
        .addColumn("code", "text", key)
        .addColumn("node", "text", required)
        .addColumn("epoch", "integer", required)
        .execute();
      await schema.createIndex("room_owners_by_node").on("room_owners").column("node").execute();
    },
  },
  "004": { up: addProvisionalRatings },
  "005": {
    async up({ schema }) {
      for (const column of ["url", "name", "fingerprint"])
        await schema.alterTable("nodes").addColumn(column, "text").execute();
      await schema.alterTable("nodes").addColumn("rooms", "integer").execute();
      await schema
        .alterTable("live_rooms")
        .addColumn("version", "integer", (column) => column.notNull().defaultTo(1))
        .execute();
    },
  },
  "006": {
    async up(db) {
      await db.schema.createTable("deleted_devices").addColumn("mark", "text", key).execute();
      await updateNameKeys(db);
    },
  },
  "007": {
    async up({ schema }) {
      await schema.alterTable("matches").addColumn("seats", "integer").execute();
      const players = schema.alterTable("match_players");
      for (const column of ["place", "team", "knockouts", "frames"])
        await players.addColumn(column, "integer").execute();
      await players.addColumn("needs", "integer", (column) => column.notNull().defaultTo(0)).execute();
      await schema.dropIndex("match_players_by_profile").execute();
      const history = ["profile_id", "ended_ms", "match_id", "listed", "needs", "rating_after"];
      await schema.createIndex("match_players_by_profile").on("match_players").columns(history).execute();
    },
  },
  "008": {
    async up(db) {
      await db.schema
        .alterTable("matches")
        .addColumn("custom", "integer", (column) => column.notNull().defaultTo(0))
        .execute();
      await addRatedSeries(db);
    },
  },
  "009": { up: addTournaments },
  "010": { up: ({ schema }) => schema.alterTable("matches").addColumn("goal", "integer").execute() },
};

/** Throws if the database has had a migration that this version does not know. */
export function checkFormat(applied: readonly { readonly name: string }[], shownAs: string): void {
  const newer = applied.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (newer)
    throw new UnusableData(
      `${shownAs} was written by a newer Wellduel (format ${Number.parseInt(newer.name, 10)}). Update Wellduel; the data was left as it is.`,
    );
}

/** On PostgreSQL the caller holds a lock meanwhile, so nodes that start together migrate once. By default it goes to the latest format. */
export async function migrate(db: Database, format?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (format ? migrator.migrateTo(format) : migrator.migrateToLatest());
  if (error) throw error;
}
