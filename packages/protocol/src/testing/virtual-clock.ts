import { type Cancel, type Clock, FRAME_MS } from "../time.ts";

interface Timer {
  readonly dueMs: number;
  readonly run: () => void;
}

interface Span {
  readonly ms?: number;
  readonly frames?: number;
  readonly seconds?: number;
}

const msOf = ({ ms = 0, frames = 0, seconds = 0 }: Span) => ms + frames * FRAME_MS + seconds * 1000;

/** Time that moves only when it is told to. */
export class VirtualClock implements Clock {
  #nowMs = 0;
  /** By due time, then in the order set. */
  readonly #timers: Timer[] = [];

  now(): number {
    return this.#nowMs;
  }

  after(ms: number, run: () => void): Cancel {
    const timer = { dueMs: this.#nowMs + Math.max(0, ms), run };
    this.#timers.splice(this.#timers.findLastIndex(({ dueMs }) => dueMs <= timer.dueMs) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  get pendingTimers(): number {
    return this.#timers.length;
  }

  advance(span: Span): void {
    const untilMs = this.#nowMs + msOf(span);
    // The margin lets a timer that is due in exactly this span fire, whatever the rounding.
    for (let next = this.#timers[0]; next && next.dueMs <= untilMs + 1e-6; next = this.#timers[0]) {
      this.#timers.shift();
      this.#nowMs = Math.max(this.#nowMs, next.dueMs);
      next.run();
    }
    this.#nowMs = Math.max(this.#nowMs, untilMs);
  }

  /** Time passes and no timer fires, as when the event loop is blocked. */
  freeze(span: Span): void {
    this.#nowMs += msOf(span);
  }
}
