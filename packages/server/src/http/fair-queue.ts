import { type Clock, Refusal } from "@wellduel/protocol";

export interface FairQueueOptions {
  /** Tasks that run at once, each of a different address. */
  readonly slots: number;
  /** Of one address. */
  readonly mostWaiting: number;
  /** The time that an address's tasks may take: this much at once, then so much a second. */
  readonly budget?: { readonly burstMs: number; readonly msPerSecond: number };
}

interface Share {
  readonly waiting: (() => void)[];
  /** It has a task that is running, or that will as soon as there is a slot and a budget. */
  isBusy: boolean;
  /** When all the time that it has used will have been paid back. */
  paidUpMs: number;
}

/** Runs each address's tasks in order, one at a time, and takes the addresses in turn. */
export class FairQueue {
  readonly #shares = new Map<string, Share>();
  readonly #ready: Share[] = [];
  #running = 0;

  constructor(
    private readonly clock: Clock,
    private readonly options: FairQueueOptions,
  ) {}

  /** `mostMs` gives the most that the task is charged. If it takes longer it was kept waiting, which is not its address's doing. */
  async run<Value>(address: string, task: () => Promise<Value>, mostMs = () => 0): Promise<Value> {
    const { clock } = this;
    const { mostWaiting, budget } = this.options;
    const share = this.#shares.get(address) ?? { waiting: [], isBusy: false, paidUpMs: clock.now() };
    if (share.waiting.length >= mostWaiting) throw new Refusal("too_many_from_address", { max: mostWaiting });
    this.#shares.set(address, share);
    await new Promise<void>((start) => {
      share.waiting.push(start);
      if (!share.isBusy) this.#schedule(address, share);
    });
    const startMs = clock.now();
    try {
      return await task();
    } finally {
      const usedMs = Math.min(mostMs(), clock.now() - startMs);
      if (budget) share.paidUpMs = Math.max(share.paidUpMs, startMs) + (usedMs * 1000) / budget.msPerSecond;
      this.#running--;
      this.#schedule(address, share);
      this.#fillSlots();
    }
  }

  #schedule(address: string, share: Share): void {
    const { budget } = this.options;
    share.isBusy = share.waiting.length > 0;
    if (!share.isBusy) {
      this.#forgetPaidUp(address, share);
      return;
    }
    const waitMs = budget ? share.paidUpMs - this.clock.now() - (budget.burstMs * 1000) / budget.msPerSecond : 0;
    const ready = () => {
      this.#ready.push(share);
      this.#fillSlots();
    };
    if (waitMs > 0) this.clock.after(waitMs, ready);
    else ready();
  }

  /** The address goes to the back, and those at the front that have nothing to remember are dropped. */
  #forgetPaidUp(address: string, share: Share): void {
    const nowMs = this.clock.now();
    this.#shares.delete(address);
    if (share.paidUpMs > nowMs) this.#shares.set(address, share);
    for (const [oldest, { isBusy, paidUpMs }] of this.#shares) {
      if (isBusy) continue;
      if (paidUpMs > nowMs) break;
      this.#shares.delete(oldest);
    }
  }

  #fillSlots(): void {
    while (this.#running < this.options.slots && this.#ready.length > 0) {
      this.#running++;
      this.#ready.shift()?.waiting.shift()?.();
    }
  }
}
