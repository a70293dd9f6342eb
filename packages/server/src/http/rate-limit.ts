import { type Clock, Refusal } from "@wellduel/protocol";
import { sleep } from "../support/timeout.ts";
import { HTTP_LIMITS } from "./limits.ts";

/** Past this, the address whose window began first is forgotten early. */
const MOST_ADDRESSES = 50_000;

export interface Usage {
  readonly isAllowed: boolean;
  readonly remaining: number;
  /** Until the address's window is over. */
  readonly resetSeconds: number;
}

/** Allows each address so much in each window of the monotonic clock, by default a minute. */
export class RateLimit {
  /** In the order of their ends. */
  readonly #windows = new Map<string, { used: number; readonly endsMs: number }>();

  constructor(
    private readonly clock: Clock,
    readonly max: number,
    private readonly windowMs = 60_000,
  ) {}

  get refusal(): Refusal {
    return new Refusal("too_many_requests", { max: this.max });
  }

  take(address: string, count = 1): Usage {
    const nowMs = this.clock.now();
    let window = this.#windows.get(address);
    if (!window || window.endsMs <= nowMs) {
      for (const [oldest, { endsMs }] of this.#windows) {
        if (endsMs > nowMs && this.#windows.size < MOST_ADDRESSES) break;
        this.#windows.delete(oldest);
      }
      window = { used: 0, endsMs: nowMs + this.windowMs };
      this.#windows.set(address, window);
    }
    window.used += count;
    return {
      isAllowed: window.used <= this.max,
      remaining: Math.max(0, this.max - window.used),
      resetSeconds: Math.ceil((window.endsMs - nowMs) / 1000),
    };
  }

  /** Counts a request, and says in the reply's headers what is left. Past the limit it waits, then throws a refusal. */
  async check(address: string, reply: { header(name: string, value: number): unknown }): Promise<void> {
    const { isAllowed, remaining, resetSeconds } = this.take(address);
    reply.header("x-ratelimit-limit", this.max);
    reply.header("x-ratelimit-remaining", remaining);
    reply.header("x-ratelimit-reset", resetSeconds);
    if (isAllowed) return;
    reply.header("retry-after", resetSeconds);
    await sleep(this.clock, HTTP_LIMITS.refusalDelayMs);
    throw this.refusal;
  }
}

/** Allows each address so many things at once. */
export class ConcurrencyLimit {
  readonly #counts = new Map<string, number>();

  constructor(readonly max: number) {}

  get refusal(): Refusal {
    return new Refusal("too_many_from_address", { max: this.max });
  }

  /** Returns false, and counts nothing, if the address is at its limit. */
  enter(address: string): boolean {
    const count = this.#counts.get(address) ?? 0;
    if (count < this.max) this.#counts.set(address, count + 1);
    return count < this.max;
  }

  leave(address: string): void {
    const count = (this.#counts.get(address) ?? 0) - 1;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}
