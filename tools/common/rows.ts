import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { report } from "./figures.ts";

/** One claim that a tool checks, and the figures that bear on it. */
export interface Row {
  readonly name: string;
  run(): Promise<{ readonly passed: boolean; readonly figures: string }>;
}

function refuse(message: string): never {
  console.error(message);
  return process.exit(2);
}

/** Reads `--only TEXT`, and the given flags as whole numbers. */
export function readFlags<Name extends string>(defaults: Readonly<Record<Name, number>>) {
  const options = Object.fromEntries(
    [...Object.keys(defaults), "only"].map((name) => [name, { type: "string" } as const]),
  );
  const { values } = parseArgs({ options });
  return {
    only: values.only ?? "",
    number(name: Name): number {
      const text = values[name] ?? String(defaults[name]);
      return /^\d{1,9}$/.test(text) ? Number(text) : refuse(`--${name} must be a whole number.`);
    },
  };
}

/** Prints a line for each row whose name has `only` in it. Each runs in a worker, which is the same program again. */
export async function runRows(all: readonly Row[], only: string, seed: number): Promise<void> {
  const rows = all.filter(({ name }) => name.includes(only));
  if (rows.length === 0) refuse(`No row's name contains "${only}".`);
  if (parentPort) {
    parentPort.postMessage(await rows[workerData]?.run());
    return;
  }
  const entries = rows.entries();
  async function work(): Promise<void> {
    for (const [index, { name }] of entries) {
      const worker = new Worker(new URL(import.meta.url), { argv: process.argv.slice(2), workerData: index });
      const [{ passed, figures }] = await once(worker, "message").catch((error) => [
        { passed: false, figures: error.stack },
      ]);
      report(passed, name, figures + (passed ? "" : ` (--seed ${seed})`));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
