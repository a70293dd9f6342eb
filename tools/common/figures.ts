/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 50);

/** Prints one claim, and fails the process if it does not hold. */
export function report(passed: boolean, name: string, figures: string): void {
  console.log(`${passed ? "ok  " : "FAIL"}  ${name.padEnd(33)} ${figures}`);
  if (!passed) process.exitCode = 1;
}
