import { join } from "node:path";
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import Libsql from "libsql";
import { errorCode, giveToFolderOwner, preparePrivateFile } from "./data-files.ts";
import { checkFormat, migrate } from "./migrations/migrate.ts";
import type { Database, Tables } from "./schema.ts";
import { UnusableData } from "./schema.ts";

export const DATABASE_FILE = "wellduel.db";
export const LOCK_FILE = "server.lock";
/** How long to wait for a backup's or another process's hold on the file. */
const BUSY_MS = 5000;

/** libsql aborts the process on a boolean, takes bytes only as a Buffer, and gives them back as an ArrayBuffer. */
function adaptLibsql(database: Libsql.Database): SqliteDatabase {
  const bind = (value: unknown) => {
    if (value instanceof Uint8Array) return Buffer.from(value);
    return typeof value === "boolean" ? Number(value) : (value ?? null);
  };
  const unbind = (row: unknown) =>
    Object.fromEntries(
      Object.entries(row ?? {}).map(([name, value]) => [
        name,
        value instanceof ArrayBuffer ? new Uint8Array(value) : value,
      ]),
    );
  return {
    close: () => database.close(),
    prepare(text) {
      // SQLite undoes a transaction itself on a full disk, and the error of a second rollback would hide the first.
      const statement = database.prepare(text === "rollback" && !database.inTransaction ? "select 1" : text);
      const all = (parameters: readonly unknown[]) => statement.all(parameters.map(bind)).map(unbind);
      return {
        // libsql has no flag for this, and a query that is only `run` stays open and holds its locks.
        reader: /^\s*(select|with|pragma)\b|\breturning\b/i.test(text),
        all,
        iterate: (parameters) => all(parameters).values(),
        run: (parameters) => statement.run(parameters.map(bind)),
      };
    },
  };
}

/** SQLite can undo a change of schema, so a kill in the middle of a migration leaves none of it. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): Adapter {
    return new Adapter();
  }
}

export function connect(file: string): Database {
  return new Kysely<Tables>({
    dialect: new Dialect({ database: adaptLibsql(new Libsql(file, { timeout: BUSY_MS })) }),
  });
}

function refuseIfDamaged(file: string) {
  return (error: unknown): never => {
    if (!/NOTADB|CORRUPT/.test(errorCode(error))) throw error;
    throw new UnusableData(`${file} is damaged, or is not a Wellduel database. It was left as it is.`);
  };
}

/**
 * Lends `use` a file's tables through a connection that has none of its own. libsql's `close` leaves a file open until
 * its statements are garbage-collected, whereas detaching closes it at once. `location` is a path or a file URL.
 */
export async function withAttached<Value>(
  db: Database,
  location: string,
  shownAs: string,
  use: () => Promise<Value>,
): Promise<Value> {
  await sql`attach ${location} as attached`.execute(db).catch(refuseIfDamaged(shownAs));
  try {
    return await use();
  } finally {
    await sql`detach attached`.execute(db);
  }
}

/** Reads and changes nothing else. Returns whether the file holds Wellduel's tables; throws if it holds what we cannot use. */
export async function inspect(db: Database, file: string): Promise<boolean> {
  const tables = await sql<{ name: string }>`select name from pragma_table_list where name not glob 'sqlite_*'`
    .execute(db)
    .catch(refuseIfDamaged(file));
  if (tables.rows.length === 0) return false;
  if (!tables.rows.some(({ name }) => name === "kysely_migration")) {
    throw new UnusableData(`${file} is not a Wellduel database. It was left as it is.`);
  }
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  checkFormat(rows, file);
  return rows.length > 0;
}

/** Reads the whole file. */
export async function isSound(db: Database): Promise<boolean> {
  const check = await sql<{ integrity_check: string }>`pragma integrity_check`.execute(db).catch(() => null);
  return check?.rows[0]?.integrity_check === "ok";
}

/** Makes a connection fit to write on. After a failure it may be tried again. */
export async function prepareDatabase(db: Database, file: string): Promise<void> {
  await inspect(db, file);
  // A commit is on the disk before it is announced, and what is deleted is overwritten.
  for (const pragma of ["journal_mode = wal", "synchronous = full", "secure_delete = on"])
    await sql.raw(`pragma ${pragma}`).execute(db);
  await migrate(db);
}

export async function openDatabase(file: string): Promise<Database> {
  const db = connect(file);
  try {
    await prepareDatabase(db, file);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Leaves the whole database in its one file. */
export async function closeDatabase(db: Database): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await db.destroy();
}

/** Holds a data folder with a lock of the operating system's, which ends with the process however that ends. */
export function lockFolder(folder: string): () => void {
  const file = join(folder, LOCK_FILE);
  preparePrivateFile(file);
  giveToFolderOwner(file);
  const lock = new Libsql(file);
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    lock.close();
    if (errorCode(error) !== "SQLITE_BUSY") throw error;
    throw new UnusableData(`${folder} is in use by another server. Stop it, or choose another folder with --data.`);
  }
  return () => lock.close();
}
