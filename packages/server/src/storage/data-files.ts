// The owners and modes of a data folder's files. They hold the ssh host key and the secrets that deal live matches.
import { accessSync, chmodSync, constants, existsSync, lchownSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A database and the files that SQLite keeps beside it, which it creates with the database's own mode. */
export const withSideFiles = (file: string) => ["", "-wal", "-shm", "-journal"].map((suffix) => file + suffix);

export const errorCode = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

/** SQLite would say only that it cannot open something, or would quietly open it for reading alone. */
export function checkAccess(path: string, needs: "read" | "read and write"): void {
  try {
    accessSync(path, needs === "read" ? constants.R_OK : constants.R_OK | constants.W_OK);
  } catch (error) {
    if (errorCode(error) === "EROFS") throw new Error(`${path} is on a read-only disk`);
    if (errorCode(error) === "EACCES")
      throw new Error(`this user may not ${needs} ${path}; check its owner and mode, and its folder's`);
    if (errorCode(error) !== "ENOENT") throw error;
  }
}

/** Creates the database if it is missing, shuts other users out of its files, and throws unless all can be written. */
export function preparePrivateFile(file: string): void {
  for (const path of [dirname(file), ...withSideFiles(file)]) checkAccess(path, "read and write");
  // Only a new file is opened: closing any handle of a file drops every lock that the process has on it.
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  for (const path of withSideFiles(file).filter(existsSync)) {
    try {
      if (statSync(path).mode & 0o077) chmodSync(path, 0o600);
    } catch (error) {
      // It is another user's file that this one may write, or the file system has no modes.
      if (!["EPERM", "ENOTSUP"].includes(errorCode(error))) throw error;
    }
  }
}

/** What root makes in a service's folder must be the service's. */
export function giveToFolderOwner(file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(file));
  if (statSync(file).uid !== uid) lchownSync(file, uid, gid);
}
