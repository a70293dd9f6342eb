import { type Cancel, type Clock, FRAME_MS } from "@wellduel/protocol";

/** One timer for all the matches in play. It stops when there are none. */
export class Ticker {
  readonly #clock: Clock;
  readonly #listeners = new Set<(nowMs: number) => void>();
  #cancel: Cancel | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Calls the listener once a frame. It must not throw. */
  add(listener: (nowMs: number) => void): Cancel {
    this.#listeners.add(listener);
    if (!this.#cancel) this.#schedule();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#cancel?.();
      this.#cancel = null;
    };
  }

  #schedule(): void {
    this.#cancel = this.#clock.after(FRAME_MS, () => {
      this.#schedule();
      const nowMs = this.#clock.now();
      for (const listener of this.#listeners) listener(nowMs);
    });
  }
}
