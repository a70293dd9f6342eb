import { resolve } from "node:path";
import { WorkerStorage } from "@wellduel/server";

export function storageIn(folder: string): WorkerStorage {
  return new WorkerStorage(new URL("storage-worker.mjs", import.meta.url), resolve(folder));
}
