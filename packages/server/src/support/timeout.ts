import type { Clock } from "@wellduel/protocol";

const TIMEOUT_MS = 2000;

/** Undefined if it fails or takes over 2 s, so that a slow disk holds nobody up. */
export function withTimeout<Value>(clock: Clock, asking: Promise<Value>): Promise<{ value: Value } | undefined> {
  return new Promise((resolve) => {
    const cancel = clock.after(TIMEOUT_MS, () => resolve(undefined));
    asking
      .then(
        (value) => resolve({ value }),
        () => resolve(undefined),
      )
      .finally(cancel);
  });
}

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}
