import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 20;

/** Polls a condition. Returns whether it held before the timeout. */
export async function until(isDone: () => unknown, timeoutMs: number): Promise<boolean> {
  const endMs = performance.now() + timeoutMs;
  while (!isDone()) {
    if (performance.now() >= endMs) return false;
    await sleep(POLL_MS);
  }
  return true;
}
