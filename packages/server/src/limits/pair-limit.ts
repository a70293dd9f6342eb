import { Refusal } from "@wellduel/protocol";
import type { Storage } from "../storage/storage.ts";
import type { Runtime } from "../support/runtime.ts";
import { withTimeout } from "../support/timeout.ts";

const HOUR_MS = 60 * 60_000;

/** Bounds the rated series that two profiles can arrange in a day, so that one cannot feed the other a rating. */
export class PairLimit {
  constructor(
    private readonly storage: Storage,
    private readonly runtime: Runtime<"clock" | "limits" | "wallMs">,
  ) {}

  /** Counts one more series, or says why not. If it does not start after all, give it back. */
  async take(profiles: readonly string[]): Promise<Refusal | { giveBack(): void }> {
    const { storage } = this;
    const { clock, limits, wallMs } = this.runtime;
    const [nowMs, max] = [wallMs(), limits.ratedSeriesPerPair];
    const taking = storage.call("takePairSlot", profiles, max, nowMs);
    const giveBack = () =>
      void taking
        .then((taken) => ("slot" in taken ? storage.call("freePairSlot", profiles, taken.slot) : undefined))
        // It then stays counted until its day is over.
        .catch(() => {});
    const answer = (await withTimeout(clock, taking))?.value;
    if (!answer) {
      giveBack();
      return new Refusal("storage_down");
    }
    if ("slot" in answer) return { giveBack };
    return new Refusal("rated_limit", { max, min: Math.max(1, Math.ceil((answer.freeAtMs - nowMs) / HOUR_MS)) });
  }
}
