import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkAccess, preparePrivateFile } from "./data-files.ts";
import type { Database } from "./schema.ts";
import { UnusableData } from "./schema.ts";
import { closeDatabase, connect, DATABASE_FILE, inspect, lockFolder, prepareDatabase, withAttached } from "./sqlite.ts";
import { type Operation, perform } from "./storage.ts";

/** A migration that runs out of space is too costly to try again at every request. */
const REOPEN_MS = 1000;
/** Rooms are recovered only once they can be journalled again, and failing here is what reports the disk at start. */
const NEED_WRITING: readonly Operation[] = ["readJournal", "writeJournal"];

/**
 * Even to read, SQLite usually writes an index of its write-ahead log beside the database. With these options it keeps
 * the index in memory, or does without the log if that is empty.
 */
function readOnlyUrl(file: string): string {
  const hasLog = Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  return `${pathToFileURL(file)}?mode=ro&${hasLog ? "readonly_shm" : "immutable"}=1`;
}

/**
 * The database in a data folder, for one request at a time. While it cannot be opened for writing, as on a full or
 * read-only disk, it answers what can be read, and keeps trying.
 */
export class FolderStorage {
  readonly #file: string;
  /** The file is attached to this for one use at a time. */
  readonly #scratch = connect(":memory:");
  #unlock: (() => void) | undefined;
  #db: Database | undefined;
  #isWritable = false;
  #failure: { readonly error: unknown; readonly atMs: number } | undefined;

  constructor(private readonly folder: string) {
    this.#file = join(folder, DATABASE_FILE);
  }

  perform(name: Operation, values: readonly unknown[]): Promise<unknown> {
    return this.#open().then(
      (db) => perform(db, name, values),
      (cause) => {
        if (cause instanceof UnusableData || NEED_WRITING.includes(name)) throw cause;
        return this.#read(name, values).catch((error) => {
          throw error instanceof UnusableData ? error : cause;
        });
      },
    );
  }

  async close(): Promise<void> {
    if (this.#db) await (this.#isWritable ? closeDatabase(this.#db) : this.#db.destroy());
    this.#unlock?.();
  }

  async #open(): Promise<Database> {
    if (this.#db && this.#isWritable) return this.#db;
    if (this.#failure && performance.now() - this.#failure.atMs < REOPEN_MS) throw this.#failure.error;
    const file = this.#file;
    try {
      checkAccess(this.folder, "read and write");
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      this.#unlock ??= lockFolder(this.folder);
      preparePrivateFile(file);
      // A connection that failed to write the log's index could not be closed, and would stand in the way of reading.
      await withAttached(this.#scratch, file, file, () => inspect(this.#scratch, file));
      this.#db ??= connect(file);
      await prepareDatabase(this.#db, file);
      this.#isWritable = true;
      return this.#db;
    } catch (error) {
      this.#failure = { error, atMs: performance.now() };
      throw error;
    }
  }

  async #read(name: Operation, values: readonly unknown[]): Promise<unknown> {
    return withAttached(this.#scratch, readOnlyUrl(this.#file), this.#file, async () => {
      await inspect(this.#scratch, this.#file);
      return perform(this.#scratch, name, values);
    });
  }
}
