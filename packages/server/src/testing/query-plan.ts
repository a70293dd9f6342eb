import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Compilable, type Explainable, sql } from "kysely";
import Libsql from "libsql";
import { inject, onTestFinished } from "vitest";
import { openDatabase } from "../storage/index.ts";
import type { Database } from "../storage/schema.ts";
import { testDisk } from "./test-disk.ts";

type QueryOn = (db: Database) => Compilable & Explainable;

async function onSqlite(queryOn: QueryOn): Promise<unknown> {
  const file = join(mkdtempSync(join(tmpdir(), "plan-")), "plan.db");
  const db = await openDatabase(file);
  const reader = new Libsql(file);
  onTestFinished(async () => {
    reader.close();
    await db.destroy();
  });
  return reader.prepare(`explain query plan ${queryOn(db).compile().sql}`).all();
}

async function onPostgres(queryOn: QueryOn): Promise<unknown> {
  return (await testDisk()).db.transaction().execute(async (transaction) => {
    // It would rightly sort a table this small.
    await sql`set local enable_sort = off`.execute(transaction);
    return queryOn(transaction).explain();
  });
}

/** How the database under test would run a query, as text. */
export async function planOf(queryOn: QueryOn): Promise<string> {
  return JSON.stringify(await (inject("postgres") ? onPostgres : onSqlite)(queryOn));
}
