import type { Cancel, Clock } from "@wellduel/protocol";
import { TokenBucket } from "../support/token-bucket.ts";

/** In characters. The burst is a change of a 12-player bracket, in full, to 60 watchers. */
const RATE = { burst: 500_000, perSecond: 4_000_000 };
/** A short message still costs a write. */
const LEAST_CHARACTERS = 1000;
const LEAST_WAIT_MS = 20;

export type BusyQueues = Set<object>;

/** Serves those who are owed a message, in turn, at a bounded rate. One who is owed several by their turn gets one. */
export class PacedQueue<Item> {
  readonly #owed = new Set<Item>();
  readonly #characters: TokenBucket;
  #cancel: Cancel | null = null;

  /** `serve` gives the length of what it sent. Queues that are given the same `busy` divide the rate while they are behind. */
  constructor(
    private readonly clock: Clock,
    private readonly serve: (item: Item) => number,
    private readonly busy: BusyQueues = new Set(),
  ) {
    this.#characters = TokenBucket.at(clock, RATE);
  }

  add(items: Iterable<Item>): void {
    for (const item of items) this.#owed.add(item);
    if (!this.#cancel) this.#serveSome();
  }

  delete(item: Item): void {
    this.#owed.delete(item);
    if (this.#owed.size > 0) return;
    this.busy.delete(this);
    this.#cancel?.();
    this.#cancel = null;
  }

  #serveSome(): void {
    this.#cancel = null;
    this.busy.add(this);
    // The allowance is read once, or sending that is slower than the rate would never give way to matches.
    let allowance = this.#characters.fullness * RATE.burst;
    for (const item of this.#owed) {
      if (allowance < 1) break;
      this.#owed.delete(item);
      const cost = Math.max(LEAST_CHARACTERS, this.serve(item)) * Math.max(1, this.busy.size);
      this.#characters.charge(cost);
      allowance -= cost;
    }
    if (this.#owed.size === 0) this.busy.delete(this);
    else this.#cancel = this.clock.after(Math.max(LEAST_WAIT_MS, this.#characters.waitMs), () => this.#serveSome());
  }
}
