// Duels, matches of many seats and tournaments come and go on one server for an hour, and its memory must level off.

import type { Flags } from "../../commands.ts";
import { report } from "../../common/figures.ts";
import { startServer } from "../../common/server.ts";
import { WITH_FIXED_DEAL } from "../hosting/wellduel.ts";
import { judgeHeap, judgeResident, MOST_HEAP_GROWTH, MOST_RESIDENT_SPREAD, type Sample } from "./judge.ts";
import { loadFor } from "./load.ts";
import { sampleUntil } from "./samples.ts";

/** With more than this share, the load was not steady. */
const MOST_NOT_BEGUN = 0.02;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function reportMemory(samples: readonly Sample[]): void {
  const { passed, medians, raw } = judgeResident(samples);
  const show = ({ lowMb, highMb, spread }: typeof raw) =>
    `${lowMb.toFixed(1)}–${highMb.toFixed(1)} MB (${percent(spread)})`;
  report(
    passed,
    "resident size levels off",
    `${show(medians)} in the last third, and ${show(raw)} in single samples; the target is ${percent(MOST_RESIDENT_SPREAD)}`,
  );
  const heap = judgeHeap(samples);
  report(
    heap.passed,
    "the heap does not leak",
    `${heap.middleMb.toFixed(1)} MB in the middle third, ${heap.lastMb.toFixed(1)} MB in the last; it may grow by ${percent(MOST_HEAP_GROWTH)}`,
  );
}

export async function main({ minutes, matches }: Flags<"soak">): Promise<void> {
  const server = await startServer({ nodeFlags: WITH_FIXED_DEAL });
  const endMs = performance.now() + minutes * 60_000;
  const load = loadFor(server.url, matches);
  const playedOut = Promise.all(load.map((games) => games.keepUpUntil(endMs)));
  reportMemory(await sampleUntil(server, endMs));
  await playedOut;
  for (const { name, tried, notBegun, ended } of load)
    report(
      ended === tried - notBegun && notBegun <= tried * MOST_NOT_BEGUN,
      `all ${name} ended`,
      `${ended} of ${tried - notBegun}; ${notBegun} more could not begin`,
    );
  await server.stop("SIGTERM");
  process.exit();
}
