/** Counts for /metrics. They are plain numbers, so that counting costs a match nothing. */
export class Tally {
  bytesIn = 0;
  bytesOut = 0;
  forcedAdvances = 0;
  /** By error code. */
  readonly refusals = new Map<string, number>();

  refused(code: string): void {
    this.refusals.set(code, (this.refusals.get(code) ?? 0) + 1);
  }
}
