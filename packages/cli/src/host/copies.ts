import { resolve } from "node:path";
import { UnusableData } from "@wellduel/server";
import { backUp, restore, restoreInto } from "@wellduel/server/storage";
import { codeOf, Failure, messageOf } from "../failure.ts";
import { openPostgres } from "./backing.ts";
import { openLog } from "./log.ts";
import type { ServeSettings } from "./settings.ts";

/** Whatever stops a backup or a restore is about a file, and is the user's to mend. */
function failure(doing: string) {
  return (error: unknown): never => {
    if (error instanceof UnusableData) throw new Failure(error.message);
    throw new Failure(
      `Could not ${doing}: ${codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error)}.`,
    );
  };
}

export async function runBackup(file: string, { data, database }: ServeSettings, force: boolean): Promise<void> {
  if (database) throw new Failure("This server's data is in PostgreSQL. Back it up with pg_dump.");
  const matches = await backUp(resolve(data), resolve(file), force).catch(failure(`write ${file}`));
  console.log(`Wrote ${file}. Matches in it: ${matches}.`);
}

export async function runRestore(file: string, settings: ServeSettings, force: boolean): Promise<void> {
  const { data, database } = settings;
  if (database) {
    const storage = await openPostgres(database, "alone", openLog(settings).hide);
    const matches = await restoreInto(storage.db, resolve(file))
      .catch(failure(`restore ${file}`))
      .finally(() => storage.close());
    console.log(`Restored into PostgreSQL. Matches in it: ${matches}.`);
    return;
  }
  const { matches, keptAs } = await restore(resolve(data), resolve(file), force).catch(failure(`restore ${file}`));
  console.log(
    `Restored into ${resolve(data)}. Matches in it: ${matches}.${keptAs ? ` The data before is kept as ${keptAs}.` : ""}`,
  );
}
