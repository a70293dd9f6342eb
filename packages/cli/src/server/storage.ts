import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Storage, UnusableData, WorkerStorage } from "@wellduel/server";
import type { Cluster } from "@wellduel/server/cluster";
import type { PostgresStorage } from "@wellduel/server/postgres";
import { codeOf, messageOf, UserError } from "../user-error.ts";
import type { Log } from "./log.ts";
import type { ServeSettings } from "./settings.ts";

/** Where a server keeps its data, and the cluster that it is a node of, if any. */
interface ServerStorage {
  readonly cluster?: Cluster;
  readonly storage: Storage & { close(): Promise<void> };
}

function cannotUse(what: string, url: string, hide: Log["hide"]) {
  return (error: unknown): never => {
    if (error instanceof UnusableData) throw new UserError(error.message);
    throw new UserError(
      `Cannot use ${what} at ${new URL(url).host || "its socket"}: ${hide(messageOf(error) || (codeOf(error) ?? ""))}.`,
    );
  };
}

export function storageIn(folder: string): WorkerStorage {
  return new WorkerStorage(new URL("storage-worker.mjs", import.meta.url), resolve(folder));
}

export async function openPostgres(url: string, use: "alone" | "shared", hide: Log["hide"]): Promise<PostgresStorage> {
  const { PostgresStorage } = await import("@wellduel/server/postgres");
  return PostgresStorage.open(url, use).catch(cannotUse("PostgreSQL", url, hide));
}

export async function openStorage(settings: ServeSettings, log: Log): Promise<ServerStorage> {
  const { data, database, redis, nodeUrl: url, nodeName: name } = settings;
  if (!database) {
    if (statSync(data, { throwIfNoEntry: false })?.isFile())
      throw new UserError(`${data} is a file. Give a folder with --data.`);
    const storage = storageIn(data);
    // The start of a thread would undo a flag that `keepHeapSmall` sets next.
    await storage.threadStarted;
    return { storage };
  }
  const storage = await openPostgres(database, redis ? "shared" : "alone", log.hide);
  if (!redis) return { storage };
  const { Cluster } = await import("@wellduel/server/cluster");
  const cluster = await Cluster.connect(redis, storage, log.info, { url, name }).catch(
    cannotUse("Redis", redis, log.hide),
  );
  return { storage: cluster, cluster };
}
