import type { Clock } from "@wellduel/protocol";

/** Allows a burst, then a steady rate. */
export class TokenBucket {
  #tokens: number;
  #filledMs: number;

  constructor(
    private readonly clock: Clock,
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.#tokens = burst;
    this.#filledMs = clock.now();
  }

  get isEmpty(): boolean {
    return this.#refill() < 1;
  }

  get isFull(): boolean {
    return this.#refill() >= this.burst;
  }

  take(count = 1): boolean {
    if (this.#refill() < count) return false;
    this.#tokens -= count;
    return true;
  }

  #refill(): number {
    const nowMs = this.clock.now();
    this.#tokens = Math.min(this.burst, this.#tokens + ((nowMs - this.#filledMs) * this.perSecond) / 1000);
    this.#filledMs = nowMs;
    return this.#tokens;
  }
}
