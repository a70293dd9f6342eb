import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { sql } from "kysely";
import { checkAccess, giveToFolderOwner, withSideFiles } from "./data-files.ts";
import type { Database } from "./schema.ts";
import { UnusableData } from "./schema.ts";
import {
  connect,
  DATABASE_FILE,
  inspect,
  isSound,
  LOCK_FILE,
  lockFolder,
  openDatabase,
  withAttached,
} from "./sqlite.ts";

/** The file is closed by the time that this settles. Windows renames and deletes no file that is open. */
function withFile<Value>(file: string, shownAs: string, use: (db: Database) => Promise<Value>): Promise<Value> {
  const db = connect(":memory:");
  return withAttached(db, file, shownAs, () => use(db)).finally(() => db.destroy());
}

/** Makes a file under another name first, so that `file` is either whole or as it was. */
async function writeAtomically(file: string, make: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  const removeDraft = () => {
    for (const path of withSideFiles(draft)) rmSync(path, { force: true });
  };
  removeDraft();
  try {
    await make(draft);
    renameSync(draft, file);
  } finally {
    removeDraft();
  }
}

/** Checks a copy from end to end, drops its live rooms, which would be stale, and counts its matches. */
function checkCopy(copy: string, shownAs: string): Promise<number> {
  return withFile(copy, shownAs, async (db) => {
    if (!(await inspect(db, shownAs))) throw new UnusableData(`${shownAs} is empty, and not a Wellduel backup.`);
    if (!(await isSound(db))) throw new UnusableData(`${shownAs} is damaged.`);
    for (const pragma of ["journal_mode = delete", "secure_delete = on"]) await sql.raw(`pragma ${pragma}`).execute(db);
    for (const table of ["live_log", "live_rooms"] as const) await db.deleteFrom(table).execute();
    const { count } = await db
      .selectFrom("matches")
      .select(db.fn.countAll<number>().as("count"))
      .executeTakeFirstOrThrow();
    return count;
  });
}

/** Copies one moment of a data folder's database, whether a server is using it or not. Returns its number of matches. */
export async function backUp(folder: string, file: string, overwrite: boolean): Promise<number> {
  const source = join(folder, DATABASE_FILE);
  for (const path of withSideFiles(source)) checkAccess(path, "read");
  if (!existsSync(source))
    throw new UnusableData(`${folder} holds no Wellduel data. Give the server's folder with --data.`);
  const isInUse = [DATABASE_FILE, `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-shm`, LOCK_FILE].includes(basename(file));
  if (isInUse && realpathSync(dirname(file)) === realpathSync(folder))
    throw new UnusableData(`${file} is one of the server's own files. Choose another name.`);
  if (existsSync(file) && !overwrite)
    throw new UnusableData(`${file} already exists. Choose another name, or add --force.`);
  let matches = 0;
  await writeAtomically(file, async (draft) => {
    writeFileSync(draft, "", { flag: "wx", mode: 0o600 });
    await withFile(source, source, async (db) => {
      await inspect(db, source);
      await sql`vacuum attached into ${draft}`.execute(db);
    });
    matches = await checkCopy(draft, source);
  });
  return matches;
}

/** The database of a killed server has its latest commits beside it. */
function copyDatabase(file: string, copy: string): void {
  for (const suffix of existsSync(`${file}-wal`) ? ["", "-wal"] : [""]) {
    copyFileSync(file + suffix, copy + suffix, constants.COPYFILE_EXCL);
    chmodSync(copy + suffix, 0o600);
  }
}

const KEPT_TABLES = [
  "profiles",
  "devices",
  "deleted_devices",
  "link_codes",
  "matches",
  "match_players",
  "replays",
  "records",
  "keepsakes",
  "bans",
  "pair_slots",
  "tournaments",
  "tournament_states",
  "tournament_people",
  "tournament_games",
  "tournament_chat",
  "tournament_creations",
] as const;
const COPIED_AT_ONCE = 500;
/** A replay of many seats may take megabytes, and a tournament's state hundreds of kilobytes. */
const LARGE_ROWS_AT_ONCE = 25;

async function copyTable(from: Database, to: Database, table: (typeof KEPT_TABLES)[number]): Promise<void> {
  const position = sql<number>`rowid`;
  const inOrder = from.selectFrom(table).selectAll().select(position.as("position")).orderBy(position);
  const step = inOrder.limit(
    table === "replays" || table === "tournament_states" ? LARGE_ROWS_AT_ONCE : COPIED_AT_ONCE,
  );
  for (let rows = await step.execute(); rows.length > 0; ) {
    await to
      .insertInto(table)
      .values(rows.map(({ position: _, ...row }) => row))
      .execute();
    rows = await step.where(position, ">", rows.at(-1)?.position ?? 0).execute();
  }
}

/** Copies a backup into another kind of database, whole or not at all. Returns its number of matches. */
export async function restoreInto(target: Database, file: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "wellduel-"));
  const copy = join(folder, DATABASE_FILE);
  let source: Database | undefined;
  try {
    copyDatabase(file, copy);
    const matches = await checkCopy(copy, file);
    const from = await openDatabase(copy);
    source = from;
    await target.transaction().execute(async (transaction) => {
      for (const table of ["profiles", "matches", "bans", "tournaments"] as const) {
        if (await transaction.selectFrom(table).selectAll().limit(1).executeTakeFirst())
          throw new UnusableData("That database already holds data, and was left as it is. Restore into an empty one.");
      }
      // A server that was only started on it has made an ssh host key, but the backup's profiles go with the backup's.
      await transaction.deleteFrom("keepsakes").execute();
      for (const table of KEPT_TABLES) await copyTable(from, transaction, table);
    });
    return matches;
  } finally {
    await source?.destroy();
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Only a connection of its own can migrate the copy, and libsql keeps that open. On Windows it can only be emptied.
      for (const path of [copy, `${copy}-wal`].filter(existsSync)) truncateSync(path);
    }
  }
}

/** Data that is replaced is kept beside the new, under the name that is returned. */
export async function restore(
  folder: string,
  file: string,
  replace: boolean,
): Promise<{ matches: number; keptAs: string | null }> {
  const target = join(folder, DATABASE_FILE);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  try {
    const keptAs = existsSync(target) ? `${target}.replaced-${Date.now()}` : null;
    if (keptAs && !replace)
      throw new UnusableData(
        `${folder} already holds data. Add --force to replace it; it will be kept under another name.`,
      );
    let matches = 0;
    await writeAtomically(target, async (draft) => {
      copyDatabase(file, draft);
      matches = await checkCopy(draft, file);
      giveToFolderOwner(draft);
      for (const suffix of ["", "-wal", "-shm"]) {
        if (existsSync(target + suffix))
          keptAs ? renameSync(target + suffix, keptAs + suffix) : rmSync(target + suffix);
      }
    });
    return { matches, keptAs };
  } finally {
    unlock();
  }
}
