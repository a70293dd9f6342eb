// Wellduel beside Colyseus and a bare relay. docs/performance.md has the method.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { Match } from "@wellduel/engine";
import type { Flags } from "../../commands.ts";
import { installColyseus } from "./colyseus.ts";
import type { Figures } from "./load.ts";
import { RECORDED_SECONDS, RULES, record } from "./recording.ts";
import { LEAST_RUNS, type Runs, SERVERS, type ServerName, summarize } from "./rows.ts";

const MATCHES = 400;
const SPECTATORS = 1000;
const LOADS = { matches: [MATCHES, 0, 20], spectators: [1, SPECTATORS, 10] } as const;
const MOST_P99_MS = 50;
const CAPACITY_STEP = 100;
const RUN_MS = 90_000;
/** No run starts after this, so the whole is under 20 minutes. */
const LAST_START_MS = 18 * 60_000;

const hasTime = () => performance.now() < LAST_START_MS;

/** Null for a run that did not finish. Progress goes to standard error, which leaves standard output to the table. */
function run(server: ServerName, matches: number, spectators: number, seconds: number): Figures | null {
  const args = ["tools/build/run.mjs", "tools/bench/hosting/run.ts", server, matches, spectators, seconds].map(String);
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: RUN_MS });
  const figures: Figures | null = status === 0 ? JSON.parse(stdout) : null;
  const trouble = figures ? figures.voidReason : (/^\w*Error: .*/m.exec(stderr)?.[0] ?? "it did not finish");
  const load = spectators > 0 ? `${spectators} spectators` : `${matches} matches`;
  const outcome = `${figures?.cpuMsASecond.toFixed(3)} CPU ms, p99 ${figures?.p99Ms.toFixed(0)} ms`;
  console.error(`${server}, ${load}: ${trouble ? `VOID, because ${trouble}` : outcome}`);
  return figures;
}

/** The servers take turns, so that a slow period of the machine affects them all. A void run gets two more tries. */
function interleaved(): Runs {
  const none = () => ({ Wellduel: [], Colyseus: [], relay: [] });
  const runs: Runs = { matches: none(), spectators: none() };
  const turns = (["matches", "spectators"] as const).flatMap((load) =>
    SERVERS.filter((server) => load === "matches" || server !== "relay").map((server) => ({ load, server })),
  );
  for (let round = 0; round < LEAST_RUNS + 2; round++) {
    for (const { load, server } of turns) {
      const [matches, spectators, seconds] = LOADS[load];
      if (runs[load][server].length === LEAST_RUNS || !hasTime()) continue;
      const figures = run(server, matches, spectators, seconds);
      if (figures?.voidReason === null) runs[load][server].push(figures);
    }
  }
  return runs;
}

/** Steps up from the usual load until a run is too slow, or down until one is not. */
function capacity(): string {
  const attempt = (matches: number) => {
    const figures = run("Wellduel", matches, 0, 10);
    return figures?.voidReason ? "void" : figures && figures.p99Ms < MOST_P99_MS ? "holds" : "fails";
  };
  let [held, failed] = [0, Number.POSITIVE_INFINITY];
  for (let matches = MATCHES; matches > held && matches < failed; ) {
    const outcome = hasTime() ? attempt(matches) : "void";
    if (outcome === "void" && (held > 0 || !hasTime())) return `at least ${held}; a run of ${matches} was void`;
    if (outcome === "holds") held = matches;
    else failed = matches;
    matches += outcome === "holds" ? CAPACITY_STEP : -CAPACITY_STEP;
  }
  return `${held}, in steps of ${CAPACITY_STEP}`;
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

export async function main({ check }: Flags<"hosting">): Promise<void> {
  installColyseus();
  const { table, holds } = summarize(interleaved());
  const mostMatches = capacity();
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}. ${MATCHES} matches; ${SPECTATORS} spectators.

${table}

The most matches with a p99 under ${MOST_P99_MS} ms: ${mostMatches}.
The engine alone: ${enginePiecesASecond().toLocaleString("en")} pieces a second.`);
  if (check && !holds) process.exitCode = 1;
}
