import type { Clock } from "@wellduel/protocol";

/** A burst and a steady rate, for a cost that is known only afterwards. It can be overspent, and is then paid back first. */
export class Budget {
  #balance: number;
  #filledMs: number;

  constructor(
    private readonly clock: Clock,
    private readonly limit: { readonly burst: number; readonly perSecond: number },
  ) {
    this.#balance = limit.burst;
    this.#filledMs = clock.now();
  }

  spend(amount: number): void {
    this.#balance = this.#refill() - amount;
  }

  /** How long until it holds this much. Zero if it does now. */
  msUntil(amount: number): number {
    return Math.max(0, ((amount - this.#refill()) * 1000) / this.limit.perSecond);
  }

  #refill(): number {
    const { burst, perSecond } = this.limit;
    const nowMs = this.clock.now();
    this.#balance = Math.min(burst, this.#balance + ((nowMs - this.#filledMs) * perSecond) / 1000);
    this.#filledMs = nowMs;
    return this.#balance;
  }
}
