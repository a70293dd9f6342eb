import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { Flags } from "../commands.ts";
import { report } from "../common/figures.ts";
import { runFaults } from "./faults.ts";
import { loseNodeInField } from "./field.ts";
import { loseNodesInTournament } from "./tournament.ts";

const SETUP = { matches: 50, endedInEach: 3, frozenMs: 30_000 };
/** For the first two faults. The others promise no time. */
const MOST_BREAKS_MS = [10_000, 20_000];

async function faultsInMatches(): Promise<void> {
  const inField = await loseNodeInField();
  report(inField === null, "a node lost in a match of 20", inField ?? "play resumes, with the same places");

  for (const isDirect of [true, false]) {
    console.log(isDirect ? "Players who follow redirects:" : "Players who are forwarded:");
    const { rows, problems, matches } = await runFaults({ ...SETUP, isDirect: () => isDirect });
    for (const [index, { name, playing, longestBreakMs, framesLost, forwarded }] of rows.entries()) {
      const isInTime =
        longestBreakMs <= (MOST_BREAKS_MS[index] ?? Infinity) && (index > 0 || framesLost <= FRAMES_PER_SECOND);
      const breaks = `after at most ${(longestBreakMs / 1000).toFixed(1)} s, at most ${framesLost} frames back`;
      report(
        playing === SETUP.matches && isInTime,
        name,
        `${playing} of ${SETUP.matches} play on, ${breaks}; ${forwarded} players are then forwarded`,
      );
    }
    report(
      problems.length === 0,
      "results",
      problems.join("; ") || `each of ${matches} is stored once, as it was announced`,
    );
  }
}

export async function main({ seed, tournament }: Flags<"cluster">): Promise<void> {
  if (!tournament) await faultsInMatches();
  await loseNodesInTournament(seed);
}
