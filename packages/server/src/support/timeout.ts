import type { Cancel, Clock } from "@wellduel/protocol";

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

/** Runs the step again and again, with this pause before each run. It must not reject. */
export function repeat(clock: Clock, pauseMs: number, step: () => Promise<unknown>): Cancel {
  let isStopped = false;
  const next = (): Cancel =>
    clock.after(pauseMs, async () => {
      await step();
      if (!isStopped) cancel = next();
    });
  let cancel = next();
  return () => {
    isStopped = true;
    cancel();
  };
}

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}
