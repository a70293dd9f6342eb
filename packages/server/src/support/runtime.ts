import type { Clock, Limits } from "@wellduel/protocol";
import type { Pace } from "./pacer.ts";

/** Counts for /metrics. They are plain numbers, so that counting costs a match nothing. */
export class Metrics {
  bytesIn = 0;
  bytesOut = 0;
  forcedAdvances = 0;
  /** By error code. */
  readonly refusals = new Map<string, number>();

  refused(code: string): void {
    this.refusals.set(code, (this.refusals.get(code) ?? 0) + 1);
  }
}

/** Time, randomness, limits and reporting. They are injected, so tests can run on a virtual clock with a seed. */
interface AllOfRuntime {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly metrics: Metrics;
  randomBytes(count: number): Buffer;
  /** Milliseconds since 1970, for what is stored. */
  wallMs(): number;
  isOverloaded(): boolean;
  pace(): Pace;
  /** For what the server's operator should know. */
  log(line: string): void;
  /** For an unexpected error that was caught. */
  reportFault(error: unknown): void;
}

/** Each part names what it needs: `Runtime<"clock" | "limits">`. */
export type Runtime<Needed extends keyof AllOfRuntime = keyof AllOfRuntime> = Pick<AllOfRuntime, Needed>;
