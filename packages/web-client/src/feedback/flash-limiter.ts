/** A little over a third of a second. */
const GAP_MS = 340;

/** Lets through no more than three flashes in any second, however fast the play or the replay. */
export class FlashLimiter {
  #lastMs = Number.NEGATIVE_INFINITY;

  allows(nowMs: number): boolean {
    if (nowMs - this.#lastMs < GAP_MS) return false;
    this.#lastMs = nowMs;
    return true;
  }
}
