import { FRAMES_PER_SECOND } from "@wellduel/engine";
import { report } from "../common/figures.ts";
import { runFaults } from "./faults.ts";

const FROZEN_MS = 30_000;
/** For the first two faults. The others promise no time. */
const MOST_BREAKS_MS = [10_000, 20_000];

const { rows, problems, matches } = await runFaults(FROZEN_MS);
for (const [index, { name, playing, longestBreakMs, framesLost }] of rows.entries()) {
  const isInTime =
    longestBreakMs <= (MOST_BREAKS_MS[index] ?? Infinity) && (index > 0 || framesLost <= FRAMES_PER_SECOND);
  report(
    playing === 50 && isInTime,
    name,
    `${playing} of 50 play on, after at most ${(longestBreakMs / 1000).toFixed(1)} s, at most ${framesLost} frames back`,
  );
}
report(
  problems.length === 0,
  "results",
  problems.join("; ") || `each of ${matches} is stored once, as it was announced`,
);
