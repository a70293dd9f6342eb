import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { search } from "@wellduel/analysis";
import { Analysis } from "@wellduel/client-core/analysis";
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

const analyses = new Map<number, Analysis>();

parentPort?.on("message", async (job: Job) => {
  if ("forget" in job) {
    analyses.delete(job.forget);
    return;
  }
  const deadlineMs = performance.now() + job.budgetMs;
  const isOutOfTime = () => performance.now() > deadlineMs;
  if ("position" in job) {
    parentPort?.postMessage(search(job.position, searchFor(botLevel(job.level), job.position.rules), isOutOfTime));
    return;
  }
  const analysis = analyses.get(job.analysis) ?? new Analysis();
  analyses.set(job.analysis, analysis);
  parentPort?.postMessage(await analysis.answer(job.request, isOutOfTime));
});
