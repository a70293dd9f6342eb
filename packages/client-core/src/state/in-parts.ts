import type { Clock } from "@wellduel/protocol";
import type { Platform } from "./platform.ts";

const STEPS_IN_A_PART = 200;
/** A long replay takes seconds to play through. This often, the screen and the connection get a turn. */
const MOST_BUSY_MS = 100;

/** Runs a long job to its end, without holding up everything else. */
export async function inParts<Result>(
  steps: Iterator<unknown, Result>,
  clock: Clock,
  schedule?: Platform["schedule"],
): Promise<Result> {
  const runPart = () => {
    let step = steps.next();
    for (let count = 1; count < STEPS_IN_A_PART && !step.done; count++) step = steps.next();
    return step;
  };
  for (let sinceMs = clock.now(); ; ) {
    const step = schedule ? await schedule(runPart) : runPart();
    if (step.done) return step.value;
    if (schedule || clock.now() - sinceMs < MOST_BUSY_MS) continue;
    await new Promise<void>((resolve) => clock.after(0, resolve));
    sinceMs = clock.now();
  }
}
