import { resolve } from "node:path";
import { UnusableData } from "@wellduel/server";
import { backUp, restore, restoreInto } from "@wellduel/server/storage";
import { codeOf, messageOf, UserError } from "../user-error.ts";
import { openLog } from "./log.ts";
import type { ServeSettings } from "./settings.ts";
import { openPostgres } from "./storage.ts";

/** Any error in a backup or a restore concerns a file, so the user can fix it. */
function couldNot(doing: string) {
  return (error: unknown): never => {
    if (error instanceof UnusableData) throw new UserError(error.message);
    throw new UserError(
      `Could not ${doing}: ${codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error)}.`,
    );
  };
}

export async function runBackup(file: string, { data, database }: ServeSettings, force: boolean): Promise<void> {
  if (database) throw new UserError("This server's data is in PostgreSQL. Back it up with pg_dump.");
  const matches = await backUp(resolve(data), resolve(file), force).catch(couldNot(`write ${file}`));
  console.log(`Wrote ${file}. Matches in it: ${matches}.`);
}

export async function runRestore(file: string, settings: ServeSettings, force: boolean): Promise<void> {
  const { data, database } = settings;
  if (database) {
    const storage = await openPostgres(database, "alone", openLog(settings).hide);
    const matches = await restoreInto(storage.db, resolve(file))
      .catch(couldNot(`restore ${file}`))
      .finally(() => storage.close());
    console.log(`Restored into PostgreSQL. Matches in it: ${matches}.`);
    return;
  }
  const { matches, keptAs } = await restore(resolve(data), resolve(file), force).catch(couldNot(`restore ${file}`));
  console.log(
    `Restored into ${resolve(data)}. Matches in it: ${matches}.${keptAs ? ` The previous data is kept as ${keptAs}.` : ""}`,
  );
}
