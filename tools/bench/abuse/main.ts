// What can one greedy address cost a server, and the others who play on it? docs/performance.md has the method.
import type { Flags } from "../../commands.ts";
import { report } from "../../common/figures.ts";
import { requireRows } from "../../common/rows.ts";
import type { DiskGrowth } from "./disk.ts";
import { runGreedySide } from "./greedy.ts";
import { type Figures, measure } from "./measure.ts";
import { BASELINE, ROWS } from "./rows.ts";
import { HEADINGS, lineOf, missesOf } from "./table.ts";

export async function main({ only, ...times }: Flags<"abuse">): Promise<void> {
  const isPicked = (name: string) => only.split("|").some((part) => name.includes(part));
  const rows = [...ROWS].filter(([name]) => name === BASELINE || isPicked(name));
  requireRows([...ROWS.keys()].filter(isPicked), only);
  console.log(HEADINGS);
  let baseline: Figures | undefined;
  let allowance: DiskGrowth | undefined;
  for (const [name, row] of rows) {
    const measured = await measure(name, row, times).catch((error) => {
      if (name === BASELINE) throw error;
      report(false, name, ` could not be measured: ${error.message}`);
    });
    if (!measured) continue;
    baseline ??= measured;
    if (measured.disk.stoppedBy === "address_storage_limit") allowance ??= measured.disk;
    const figures = {
      ...measured,
      // Other rows would take many minutes to spend the same allowance.
      disk: measured.disk.storesMatches && allowance ? { ...allowance, isBorrowed: true } : measured.disk,
      connectionCpu: Math.max(0, measured.connectionCpu - baseline.connectionCpu),
      addressCpu: Math.max(0, measured.addressCpu - baseline.addressCpu),
    };
    const misses = missesOf(figures, { plays: row.plays ?? false, sends: name !== BASELINE });
    console.log(lineOf(name, figures, misses));
    if (misses.length > 0) process.exitCode = 1;
  }
}

// The greedy side is this same tool, forked.
if (process.send) runGreedySide();
