import type { Cancel, Clock } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { Storage } from "./storage.ts";

const EVERY_MS = 60 * 60_000;
/** A backlog goes in steps, with the journal's writes between them. */
const STEP_MS = 1000;
/** A server that has just started is busy with the players who come back. */
const FIRST_TIDY_MS = 10 * 60_000;

/** `step` tells whether there may be more to do, and must not reject. Without `firstMs` it first runs at once. */
function hourly(clock: Clock, step: () => Promise<unknown>, firstMs?: number): Cancel {
  let cancel: Cancel | undefined;
  let isStopped = false;
  async function run(): Promise<void> {
    const more = await step();
    if (!isStopped) cancel = clock.after(more ? STEP_MS : EVERY_MS, run);
  }
  if (firstMs === undefined) run();
  else cancel = clock.after(firstMs, run);
  return () => {
    isStopped = true;
    cancel?.();
  };
}

/** Drops old replays now, and then every hour. */
export function keepPruning(
  storage: Storage,
  { clock, wallMs, reportFault }: Runtime<"clock" | "wallMs" | "reportFault">,
  keepMs: number,
): Cancel {
  return hourly(clock, () => storage.call("pruneReplays", wallMs() - keepMs).catch(reportFault));
}

/** Every hour, closes the tournaments that are idle and deletes those that were never played. */
export function keepTidyingTournaments(
  storage: Storage,
  { clock, wallMs, limits, reportFault }: Runtime<"clock" | "wallMs" | "limits" | "reportFault">,
): Cancel {
  return hourly(clock, () => storage.call("tidyTournaments", limits, wallMs()).catch(reportFault), FIRST_TIDY_MS);
}
