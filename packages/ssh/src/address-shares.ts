import { Budget } from "./budget.ts";
import { SSH_LIMITS } from "./limits.ts";
import { type EventLoop, Scheduler } from "./scheduler.ts";

/** Longer than any budget takes to fill, so connecting again gains nothing. */
const REMEMBERED_MS = 10 * 60_000;

/** The budgets that all the ssh connections of one address share. */
export interface AddressShare {
  readonly scheduler: Scheduler;
  readonly saves: Budget;
  readonly replayBytes: Budget;
  readonly analysisMs: Budget;
  /** Those that are running. */
  reviews: number;
  /** Terminal cells, in all its windows. */
  cells: number;
  lastReplayFetch: Promise<unknown>;
}

export class AddressShares {
  readonly #entries = new Map<string, { readonly share: AddressShare; connections: number; leftMs: number }>();
  #sweptMs = 0;

  constructor(private readonly loop: EventLoop) {}

  join(address: string): { readonly share: AddressShare; leave(): void } {
    const { clock } = this.loop;
    this.#sweep();
    const entry = this.#entries.get(address) ?? {
      share: {
        scheduler: new Scheduler(this.loop),
        saves: new Budget(clock, SSH_LIMITS.addressSaves),
        replayBytes: new Budget(clock, SSH_LIMITS.addressReplayBytes),
        analysisMs: new Budget(clock, SSH_LIMITS.addressAnalysisMs),
        reviews: 0,
        cells: 0,
        lastReplayFetch: Promise.resolve(),
      },
      connections: 0,
      leftMs: 0,
    };
    this.#entries.set(address, entry);
    entry.connections++;
    const leave = () => {
      entry.connections--;
      entry.leftMs = clock.now();
    };
    return { share: entry.share, leave };
  }

  #sweep(): void {
    const nowMs = this.loop.clock.now();
    if (nowMs - this.#sweptMs < REMEMBERED_MS) return;
    this.#sweptMs = nowMs;
    for (const [address, { connections, leftMs }] of this.#entries)
      if (connections === 0 && nowMs - leftMs > REMEMBERED_MS) this.#entries.delete(address);
  }
}
