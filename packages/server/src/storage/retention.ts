import type { Cancel } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { Storage } from "./storage.ts";

const EVERY_MS = 60 * 60_000;
/** A backlog goes in steps, with the journal's writes between them. */
const STEP_MS = 1000;

/** Drops old replays now, and then every hour. */
export function keepPruning(
  storage: Storage,
  { clock, wallMs, reportFault }: Runtime<"clock" | "wallMs" | "reportFault">,
  keepMs: number,
): Cancel {
  let cancel: Cancel | undefined;
  let isStopped = false;
  async function prune(): Promise<void> {
    const more = await storage.call("pruneReplays", wallMs() - keepMs).catch(reportFault);
    if (!isStopped) cancel = clock.after(more ? STEP_MS : EVERY_MS, prune);
  }
  prune();
  return () => {
    isStopped = true;
    cancel?.();
  };
}
