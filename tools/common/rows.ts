import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { report } from "./figures.ts";

/** One claim that a tool checks, and the figures that bear on it. */
export interface Row {
  readonly name: string;
  run(): Promise<{ readonly passed: boolean; readonly figures: string }>;
}

interface RowFlags {
  readonly only: string;
  readonly seed: number;
}

/** Exits, if `--only` has left no row. */
export function requireRows(rows: readonly unknown[], only: string): void {
  if (rows.length > 0) return;
  console.error(`No row's name contains "${only}".`);
  process.exit(2);
}

/** Makes a tool's `main`, which prints a line for each row. A row runs in a worker, which loads the same tool and so comes here too. */
export function mainForRows<Flags extends RowFlags>(rowsFor: (flags: Flags) => readonly Row[]) {
  const pick = (flags: Flags) => rowsFor(flags).filter(({ name }) => name.includes(flags.only));
  if (parentPort)
    pick(workerData.flags)
      [workerData.index]?.run()
      .then((outcome) => parentPort?.postMessage(outcome));

  return async (flags: Flags): Promise<void> => {
    const rows = pick(flags);
    requireRows(rows, flags.only);
    const entries = rows.entries();
    async function work(): Promise<void> {
      for (const [index, { name }] of entries) {
        const worker = new Worker(new URL(import.meta.url), { workerData: { flags, index } });
        const [{ passed, figures }] = await once(worker, "message").catch((error) => [
          { passed: false, figures: error.stack },
        ]);
        report(passed, name, figures + (passed ? "" : ` (--seed ${flags.seed})`));
      }
    }
    await Promise.all(Array.from({ length: availableParallelism() }, work));
  };
}
