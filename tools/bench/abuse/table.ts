import type { Figures } from "./measure.ts";

const MB = 1e6;
const TARGETS = { connectionCpu: 0.1, dayBytes: 50 * MB, p99Ms: 25 };
const NAME_WIDTH = 44;
const SHOWN_REFUSALS = 3;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const megabytes = (bytes: number) => (bytes / MB).toFixed(1);

const COLUMNS: Readonly<Record<string, (figures: Figures) => string>> = {
  "CPU, one": ({ connectionCpu }) => percent(connectionCpu),
  "CPU, all": ({ addressCpu }) => percent(addressCpu),
  "Memory MB": ({ memoryKb }) => megabytes(memoryKb * 1024),
  "Disk MB": ({ disk }) => (disk.isBorrowed ? "*" : "") + megabytes(disk.onceBytes),
  "+ MB a day": ({ disk }) => (disk.isBorrowed ? "*" : "") + megabytes(disk.dailyBytes),
  " p99 ms": ({ p99Ms }) => p99Ms.toFixed(1),
  Result: ({ isStored }) => (isStored ? "stored" : "LOST"),
  "   Sent": ({ counts }) => String(counts.sent),
};

export const HEADINGS = ["".padEnd(NAME_WIDTH + 6), ...Object.keys(COLUMNS), "Refusals"].join("  ");

/** The targets that a row misses. One that should send and did not has shown nothing, so it misses too. */
export function missesOf(figures: Figures, { plays, sends }: { plays: boolean; sends: boolean }): string[] {
  const met = {
    CPU: figures.connectionCpu < TARGETS.connectionCpu,
    disk: plays || figures.disk.onceBytes + figures.disk.dailyBytes < TARGETS.dayBytes,
    p99: figures.p99Ms < TARGETS.p99Ms,
    result: figures.isStored,
    "nothing sent": !sends || figures.counts.sent > 0,
  };
  return Object.entries(met).flatMap(([target, isMet]) => (isMet ? [] : target));
}

export function lineOf(name: string, figures: Figures, misses: readonly string[]): string {
  const cells = Object.entries(COLUMNS).map(([heading, cell]) => cell(figures).padStart(heading.length));
  const refusals = Object.entries(figures.counts.refusals)
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN_REFUSALS)
    .map(([code, count]) => `${code} ${count}`);
  const verdict = misses.length === 0 ? ["ok  "] : ["FAIL", `(missed: ${misses.join(", ")})`];
  return [verdict[0], name.padEnd(NAME_WIDTH), ...cells, refusals.join(", "), verdict[1]].join("  ").trimEnd();
}
