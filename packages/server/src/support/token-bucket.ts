import type { Clock, Rate } from "@wellduel/protocol";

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

  static at(clock: Clock, { burst, perSecond }: Rate, scale = 1): TokenBucket {
    return new TokenBucket(clock, burst * scale, perSecond * scale);
  }

  /** From 1 when it is full, to 0 or less. */
  get fullness(): number {
    return this.#refill() / this.burst;
  }

  /** Until it has a token again. */
  get waitMs(): number {
    return Math.max(0, ((1 - this.#refill()) * 1000) / this.perSecond);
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

  /** For a cost that is known only afterwards. It may leave the bucket in debt. */
  charge(count: number): void {
    this.#tokens = this.#refill() - count;
  }

  refund(count: number): void {
    this.#tokens = Math.min(this.burst, this.#refill() + count);
  }

  #refill(): number {
    const nowMs = this.clock.now();
    this.#tokens = Math.min(this.burst, this.#tokens + ((nowMs - this.#filledMs) * this.perSecond) / 1000);
    this.#filledMs = nowMs;
    return this.#tokens;
  }
}
