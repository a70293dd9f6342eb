import { join } from "node:path";
import { serve, UnusableData } from "@wellduel/server";
import { FOLDERS } from "../arguments.ts";
import { serverBots } from "../bots/server-bots.ts";
import { storageIn } from "../server/storage.ts";

/** It serves one player, who may fill the largest room with bots. The more there are, the shorter their searches. */
const LIMITS = { bots: 100, botShare: 1 };

/** A fault here has no log to go to, so it ends the program, which restores the terminal and prints it. */
function reportFault(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** The same server as any other, on loopback. If another window has locked its data folder, it stores nothing. */
export async function startOfflineServer({
  stores = true,
} = {}): Promise<{ readonly url: string; close(): Promise<void> }> {
  const options = { host: "127.0.0.1", port: 0, limits: LIMITS, bots: serverBots(reportFault), reportFault };
  if (!stores) {
    const server = await serve(options);
    return { url: `${server.localUrl}/`, close: async () => void (await server.close()) };
  }
  const storage = storageIn(join(FOLDERS.data, "offline"));
  const server = await serve({ ...options, storage }).catch((error) => {
    if (error instanceof UnusableData) return serve(options);
    throw error;
  });
  return { url: `${server.localUrl}/`, close: () => server.close().then(() => storage.close()) };
}
