import { resolve } from "node:path";
import { UnusableData, WorkerStorage } from "@wellduel/server";
import { codeOf, Failure, messageOf } from "./failure.ts";

export function storageIn(folder: string): WorkerStorage {
  return new WorkerStorage(new URL("storage-worker.mjs", import.meta.url), resolve(folder));
}

export interface CopyFlags {
  readonly data: string;
  readonly force?: boolean;
}

/** Whatever stops a backup or a restore is about a file, and is the user's to mend. */
function failure(doing: string) {
  return (error: unknown): never => {
    if (error instanceof UnusableData) throw new Failure(error.message);
    throw new Failure(
      `Could not ${doing}: ${codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error)}.`,
    );
  };
}

export async function runBackup(file: string, { data, force = false }: CopyFlags): Promise<void> {
  const { backUp } = await import("@wellduel/server/storage");
  const matches = await backUp(resolve(data), resolve(file), force).catch(failure(`write ${file}`));
  console.log(`Wrote ${file}. Matches in it: ${matches}.`);
}

export async function runRestore(file: string, { data, force = false }: CopyFlags): Promise<void> {
  const { restore } = await import("@wellduel/server/storage");
  const { matches, keptAs } = await restore(resolve(data), resolve(file), force).catch(failure(`restore ${file}`));
  console.log(
    `Restored into ${resolve(data)}. Matches in it: ${matches}.${keptAs ? ` The data before is kept as ${keptAs}.` : ""}`,
  );
}
