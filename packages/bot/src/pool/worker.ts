import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { search } from "@wellduel/analysis";
import { botLevel, searchFor } from "../levels.ts";
import type { Job } from "./pool.ts";

// Searches must not delay matches. Only Linux can set the priority of a single thread.
if (process.platform === "linux") {
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // Some sandboxes forbid it, and the bots play on without.
  }
}

parentPort?.on("message", ({ position, level, budgetMs }: Job) => {
  const deadlineMs = performance.now() + budgetMs;
  const settings = searchFor(botLevel(level), position.rules);
  parentPort?.postMessage(search(position, settings, () => performance.now() > deadlineMs));
});
