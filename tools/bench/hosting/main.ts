// Wellduel beside Colyseus, a bare relay and its own first release. docs/performance.md has the method.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { Match } from "@wellduel/engine";
import type { Flags } from "../../commands.ts";
import { CapacitySearch } from "./capacity.ts";
import { installColyseus } from "./colyseus.ts";
import { detailTables } from "./details.ts";
import type { Figures, Load } from "./load.ts";
import { counted, flawOf, GROUPS, loadText, type Run, SERIES, type Series } from "./plan.ts";
import { RECORDED_SECONDS, RULES, record } from "./recording.ts";
import { releaseCli } from "./release.ts";
import { summarize } from "./rows.ts";
import type { ServerName } from "./servers.ts";

/** Long enough to hold full collections of the heap, the first of which may not come for half a minute. */
const CAPACITY_SECONDS = 40;
/** For each server in a series, to replace void runs. */
const SPARE_RUNS = 2;
const RUN_MS = 120_000;

/** Null for a run that did not finish. Progress goes to standard error, which leaves standard output to the tables. */
function runOnce(server: ServerName, load: Load, flawIn = (figures: Figures) => figures.voidReason): Figures | null {
  const args = [server, load.matches, load.spectators, load.seconds, ...(load.stopsToThink ? ["--think"] : [])];
  const command = ["tools/build/run.mjs", "tools/bench/hosting/run.ts", ...args.map(String)];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", timeout: RUN_MS });
  const figures: Figures | null = status === 0 ? JSON.parse(stdout) : null;
  const flaw = figures ? flawIn(figures) : (/^\w*Error: .*/m.exec(stderr)?.[0] ?? "it did not finish");
  const outcome = figures && `${Math.round(100 * figures.coreShare)}% of a core, hard drops' p99 ${figures.p99Ms} ms`;
  console.error(
    `${server}, ${loadText(load)}: ${[outcome, flaw && `VOID, because ${flaw}`].filter(Boolean).join("; ")}`,
  );
  return figures;
}

/** The servers take turns, so that a slow period of the machine affects them all. */
function runSeries(series: Series): Run[] {
  const runs: Run[] = [];
  for (let round = 0; round < series.runs + SPARE_RUNS; round++) {
    for (const server of series.servers) {
      if (counted(runs, series, server).length === series.runs) continue;
      const figures = runOnce(server, series.load, (figures) => flawOf({ series, server, figures }));
      if (figures) runs.push({ series, server, figures });
    }
  }
  return runs;
}

function searchInTurns(searches: Record<"wellduel" | "release", CapacitySearch>): void {
  while (Object.values(searches).some(({ next }) => next !== null)) {
    for (const server of ["release", "wellduel"] as const) {
      const matches = searches[server].next;
      if (matches !== null)
        searches[server].note(matches, runOnce(server, { matches, spectators: 0, seconds: CAPACITY_SECONDS }));
    }
  }
}

function buildRelease(): boolean {
  try {
    releaseCli();
    return true;
  } catch (error) {
    console.error(`The row for matches held is void. ${error instanceof Error ? error.message : error}`);
    return false;
  }
}

function enginePiecesASecond(): number {
  const { log } = record(RECORDED_SECONDS);
  const replayFor = (ms: number) => {
    let pieces = 0;
    for (const untilMs = performance.now() + ms; performance.now() < untilMs; )
      for (const board of Match.replay(RULES, log).boards) pieces += board.pieces;
    return (pieces * 1000) / ms;
  };
  replayFor(1000);
  return Math.round(replayFor(3000));
}

export async function main({ check, only }: Flags<"hosting">): Promise<void> {
  const names = only ? only.split("|") : GROUPS;
  const groups = GROUPS.filter((group) => names.includes(group));
  if (groups.length < new Set(names).size) {
    console.error(`--only takes one of ${GROUPS.join(", ")}, or several as "a|b".`);
    process.exit(2);
  }
  if (groups.includes("cpu") || groups.includes("spectators")) installColyseus();
  const hasRelease = groups.includes("capacity") && buildRelease();

  const runs = Object.values<Series>(SERIES).flatMap((each) => (groups.includes(each.group) ? runSeries(each) : []));
  const capacity = { wellduel: new CapacitySearch(), release: new CapacitySearch() };
  if (hasRelease) searchInTurns(capacity);

  const { table, holds } = summarize({ runs, capacity }, groups);
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}.`;
  console.log([machine, table, ...detailTables(runs)].join("\n\n"));
  if (groups.includes("cpu"))
    console.log(`\nThe engine alone: ${enginePiecesASecond().toLocaleString("en")} pieces a second.`);
  if (check && !holds) process.exitCode = 1;
}
