import { parentPort, workerData } from "node:worker_threads";
import { FolderStorage } from "./folder-storage.ts";
import { UnusableData } from "./schema.ts";
import type { Reply, Request } from "./worker-storage.ts";

const storage = new FolderStorage(workerData);
let work = Promise.resolve();

async function answer(request: Request): Promise<Reply> {
  try {
    if (request !== "close") return { value: await storage.perform(request.name, request.values) };
    await storage.close();
    return {};
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error), unusable: error instanceof UnusableData };
  }
}

parentPort?.on("message", (request: Request) => {
  work = work.then(async () => parentPort?.postMessage(await answer(request)));
});
