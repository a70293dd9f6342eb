import { performance } from "node:perf_hooks";
import type { Pacer } from "./pacer.ts";

const SAMPLE_MS = 1000;
/** Past this share of its time, the event loop starts to keep keys waiting. */
const BUSY = 0.85;
/** A burst, such as a recovery, is not an overload. */
const SAMPLES_IN_A_ROW = 3;

/** How busy the event loop is. It is overloaded when it has been nearly always busy for seconds, and no slower pace is left. */
export class EventLoopLoad {
  /** Of the last sample, from 0 to 1. */
  utilisation = 0;
  #busySamples = 0;

  constructor(private readonly pacer: Pacer) {}

  get isOverloaded(): boolean {
    return this.#busySamples >= SAMPLES_IN_A_ROW;
  }

  note(utilisation: number): void {
    this.utilisation = utilisation;
    this.#busySamples = utilisation > BUSY && !this.pacer.canSlowDown ? this.#busySamples + 1 : 0;
    this.pacer.note(utilisation);
  }

  /** Samples this thread until the returned function is called. */
  watch(): () => void {
    let before = performance.eventLoopUtilization();
    const timer = setInterval(() => {
      const now = performance.eventLoopUtilization();
      this.note(performance.eventLoopUtilization(now, before).utilization);
      before = now;
    }, SAMPLE_MS).unref();
    return () => clearInterval(timer);
  }
}
