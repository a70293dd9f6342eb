import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import type { Flood } from "./row.ts";
import { ROWS } from "./rows.ts";

const REPORT_MS = 200;

const command = z.union([
  z.object({ row: z.string(), url: z.string(), sshPort: z.number() }),
  z.object({ connections: z.number() }),
]);

/** Since the greedy side started. */
const counts = z.object({ opened: z.number(), sent: z.number(), refusals: z.record(z.string(), z.number()) });
export type Counts = z.infer<typeof counts>;

/** The greedy side's process. From when it is prepared it keeps reporting its counts, and it ends with its parent. */
export function runGreedySide(): void {
  // On Linux each thread has its own priority, and the garbage collector's threads are running already.
  for (const thread of readdirSync("/proc/self/task")) setPriority(Number(thread), constants.priority.PRIORITY_LOW);
  const total: Counts = { opened: 0, sent: 0, refusals: {} };
  const sent = () => void total.sent++;
  const refused = (code: string) => {
    total.refusals[code] = (total.refusals[code] ?? 0) + 1;
  };
  let flood: Flood | undefined;
  process.on("disconnect", () => process.exit());
  process.on("message", async (message) => {
    const given = command.parse(message);
    if ("connections" in given) {
      while (total.opened < given.connections) flood?.(total.opened++);
      process.send?.(total);
      return;
    }
    flood = await ROWS.get(given.row)?.prepare({ ...given, sent, refused });
    process.send?.(total);
    setInterval(() => process.send?.(total), REPORT_MS);
  });
}

/** Starts this program again as the greedy side, so that its work never delays the bystander's clock. */
export function startGreedySide() {
  const child = fork(fileURLToPath(import.meta.url));
  const exited = once(child, "exit");
  const tell = (message: z.infer<typeof command>) => void child.send(message);
  let latest: Counts = { opened: 0, sent: 0, refusals: {} };
  child.on("message", (message) => {
    latest = counts.parse(message);
  });
  function checkAlive(): void {
    if (!child.connected) throw new Error("The greedy side ended early.");
  }
  return {
    async prepare(row: string, { url, sshPort }: { url: string; sshPort: number }): Promise<void> {
      tell({ row, url, sshPort });
      await Promise.race([once(child, "message"), exited]);
      checkAlive();
    },
    /** Opens connections until there are this many. */
    flood(connections: number): void {
      checkAlive();
      tell({ connections });
    },
    counts(): Counts {
      checkAlive();
      return latest;
    },
    stop: () => child.kill("SIGKILL") && exited,
  };
}
