import { type Figures, GENERATOR_FELL_BEHIND } from "./load.ts";

export const MOST_P99_MS = 50;
const CAPACITY_STEP = 50;
const FIRST_MATCHES = 400;

/** Finds the most matches that one server holds: in long steps until one load holds and one does not, then in short ones. */
export class CapacitySearch {
  held = 0;
  /** The least load that was too much for the server. */
  #failed = Number.POSITIVE_INFINITY;
  /** The least load that could not be measured, in two tries. */
  #unmeasured = Number.POSITIVE_INFINITY;
  readonly #retried = new Set<number>();

  /** The load to try next, or null when there is none. */
  get next(): number | null {
    const ceiling = Math.min(this.#failed, this.#unmeasured);
    if (ceiling - this.held <= CAPACITY_STEP) return null;
    if (ceiling === Number.POSITIVE_INFINITY) return this.held === 0 ? FIRST_MATCHES : this.held + 2 * CAPACITY_STEP;
    return this.held === 0 ? Math.max(CAPACITY_STEP, ceiling - 2 * CAPACITY_STEP) : this.held + CAPACITY_STEP;
  }

  /** Otherwise the server may hold more than `held`. */
  get isExact(): boolean {
    return this.#failed === this.held + CAPACITY_STEP;
  }

  /** A server that loses moves or connections has failed. A load generator that falls behind says nothing about the server. */
  note(matches: number, figures: Pick<Figures, "p99Ms" | "voidReason"> | null): void {
    if (figures?.voidReason === null && figures.p99Ms < MOST_P99_MS) this.held = matches;
    else if (figures && figures.voidReason !== GENERATOR_FELL_BEHIND) this.#failed = matches;
    else if (this.#retried.has(matches)) this.#unmeasured = matches;
    else this.#retried.add(matches);
  }
}
