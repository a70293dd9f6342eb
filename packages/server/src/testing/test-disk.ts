import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { openDatabase, storageOn } from "../storage/index.ts";
import { PostgresStorage } from "../storage/postgres.ts";
import type { Storage } from "../storage/storage.ts";
import { settle, underWay } from "./test-client.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The database server's URL, in the project that runs on PostgreSQL. */
    postgres?: string;
  }
}

export interface TestDisk {
  readonly direct: Storage;
  /** Every call waits for this. */
  stalled: Promise<void> | null;
  /** Calls take effect, and then fail. */
  loseReplies: boolean;
}

async function embedded() {
  const db = await openDatabase(":memory:");
  // libsql aborts the process if a database is used after it is closed.
  onTestFinished(() => settle().then(() => db.destroy()));
  return {
    db,
    storage: storageOn(db),
    setReadOnly: (isOn: boolean) => sql.raw(`pragma query_only = ${isOn}`).execute(db),
  };
}

async function onPostgres(server: string) {
  const name = `test_${randomBytes(8).toString("hex")}`;
  const admin = new pg.Client(`${server}postgres`);
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
  const storage = await PostgresStorage.open(server + name, "alone");
  onTestFinished(() => storage.close());
  const { db } = storage;
  await sql`create function refuse() returns trigger language plpgsql as $$ begin raise 'attempt to write a readonly database'; end $$`.execute(
    db,
  );
  async function setReadOnly(isOn: boolean) {
    for (const table of ["live_rooms", "live_log", "matches", "profiles", "bans"]) {
      const trigger = `create trigger refusing before insert or update or delete on ${table} execute function refuse()`;
      await sql.raw(isOn ? trigger : `drop trigger refusing on ${table}`).execute(db);
    }
  }
  return { db, storage, setReadOnly };
}

/** A real database, behind a disk that a test can fill, stall or cut off. It is PostgreSQL in the project of that name. */
export async function testDisk() {
  const server = inject("postgres");
  const { storage, ...database } = await (server ? onPostgres(server) : embedded());
  const call: Storage["call"] = (name, ...values) => {
    const answer = storage.call(name, ...values);
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  };
  return { ...database, direct: { call }, stalled: null, loseReplies: false };
}
