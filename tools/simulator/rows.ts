import { hasManySeats, RULE_SET_NAMES, type RuleSetName } from "@wellduel/engine";
import { PACES, type Pace } from "@wellduel/server";
import type { Row } from "../common/rows.ts";
import { runChurn } from "./churn.ts";
import { runFieldChurn } from "./field-churn.ts";
import { framesToShowKey } from "./key-delay.ts";
import { type LandingsReport, type LandingsRun, runLandings } from "./landings.ts";
import { framesToShowMoves } from "./move-delay.ts";
import { tournamentRows } from "./tournaments/row.ts";
import type { PaceChoice } from "./world.ts";

interface Scale {
  readonly seed: number;
  readonly pace: PaceChoice;
  readonly pieces: number;
  /** For the control rows, which turn a safeguard off and so must misplace pieces. */
  readonly controlPieces: number;
  readonly matches: number;
  readonly tournaments: number;
}

const FIELD_SIZES = [8, 100];
/** A churned match of many seats is longer, so there is one for this many duels. */
const DUELS_FOR_A_FIELD = 10;
const LOSSY = { roundTripMs: 150, jitterMs: 40, lossPercent: 1 };
const STALLING = { roundTripMs: 150, jitterMs: 40 };
/** With a preview of one, a late state can leave the display with no piece to show, whatever the horizon. */
const MOST_WAITING_PERCENT: Readonly<Record<LandingsRun["rules"], number>> = {
  modern: 0.5,
  league: 0.5,
  classic: 3,
  retro: 3,
  custom: 3,
};

function keyRow(seed: number, rules: RuleSetName): Row {
  const roundTrips = [0, 50, 150, 250];
  return {
    name: `${rules}: a key`,
    async run() {
      const frames: number[] = [];
      for (const roundTripMs of roundTrips) frames.push(await framesToShowKey(seed, rules, roundTripMs));
      return {
        passed: frames.every((count) => count === 1),
        figures: `shown after ${frames.join(", ")} frames at ${roundTrips.join(", ")} ms`,
      };
    },
  };
}

function moveRow(seed: number, { step, moveFrames, opponentFrames, spectatorFrames }: Pace): Row {
  return {
    name: `pace ${step}: a move`,
    async run() {
      const { moves, opponent, spectator } = await framesToShowMoves(seed, step);
      // One frame is the wait for the display's next.
      const isInTime = (frames: number, serverFrames: number) => frames <= moveFrames + serverFrames + 1;
      return {
        passed: moves > 0 && isInTime(opponent, opponentFrames) && isInTime(spectator, spectatorFrames),
        figures: `of ${moves}, the slowest took ${opponent} frames to the opponent and ${spectator} to a spectator, beyond the network`,
      };
    },
  };
}

function landingsRow(name: string, run: LandingsRun, isRight: (report: LandingsReport) => boolean): Row {
  const isField = hasManySeats(run.boards);
  const setup = [isField && `${run.boards} boards`, run.rules, run.hasFineHandling && "fine handling"];
  return {
    name: `${setup.filter(Boolean).join(", ")}: ${name}`,
    async run() {
      const report = await runLandings(run);
      const { misplaced, compared, waitedPercent, garbage, piecesPerSecond, retargets, knockouts } = report;
      const traffic = isField
        ? `${garbage.reduce((sum, rows) => sum + rows)} rows, ${retargets} changes of target, ${knockouts} knockouts`
        : `${garbage.join(" and ")} rows`;
      const figures = `${misplaced} of ${compared} misplaced at ${piecesPerSecond.toFixed(1)} a second, waiting ${waitedPercent.toFixed(2)}%, garbage ${traffic}`;
      const wasFought = isField ? knockouts > 0 : garbage.every((rows) => rows > 0);
      return { passed: isRight(report) && wasFought, figures };
    },
  };
}

function landingsRows(
  { seed, pace, pieces, controlPieces }: Scale,
  setup: Pick<LandingsRun, "rules" | "boards" | "hasFineHandling">,
): Row[] {
  const run = { seed, pace, pieces, ...setup };
  const noneMisplaced = ({ misplaced }: LandingsReport) => misplaced === 0;
  return [
    landingsRow(
      "1% loss",
      { ...run, conditions: LOSSY },
      (report) => noneMisplaced(report) && report.waitedPercent < MOST_WAITING_PERCENT[setup.rules],
    ),
    ...(["up", "down", "both"] as const).map((stall) =>
      landingsRow(`stalls ${stall}`, { ...run, conditions: STALLING, stall }, noneMisplaced),
    ),
    ...(["horizon", "credit"] as const).map((without) =>
      landingsRow(
        `stalls both, no ${without}`,
        { ...run, pieces: controlPieces, conditions: STALLING, stall: "both", without },
        (report) => !noneMisplaced(report),
      ),
    ),
  ];
}

function churnRow(name: string, runMatch: typeof runChurn, { seed, pace }: Scale, matches: number): Row {
  return {
    name,
    async run() {
      const reasons = new Map<string, number>();
      for (let each = seed; each < seed + matches; each++) {
        try {
          const reason = await runMatch(each, pace);
          reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
        } catch (error) {
          return {
            passed: false,
            figures: `the match with seed ${each} failed. ${error instanceof Error ? error.stack : error}`,
          };
        }
      }
      return { passed: true, figures: `${matches} matches: ${[...reasons].map((pair) => pair.join(" ")).join(", ")}` };
    },
  };
}

/** Every claim that the simulator checks. The quick set and the long one differ only in scale. */
export function rowsAt(scale: Scale): Row[] {
  return [
    ...tournamentRows(scale.seed, scale.tournaments),
    ...PACES.map((pace) => moveRow(scale.seed, pace)),
    ...RULE_SET_NAMES.flatMap((rules) => [keyRow(scale.seed, rules), ...landingsRows(scale, { rules, boards: 2 })]),
    ...(["league", "custom"] as const).flatMap((rules) =>
      landingsRows(scale, { rules, boards: 2, hasFineHandling: true }),
    ),
    ...FIELD_SIZES.flatMap((boards) => landingsRows(scale, { rules: "modern", boards })),
    churnRow("churn in a duel", runChurn, scale, scale.matches),
    churnRow("churn with many seats", runFieldChurn, scale, Math.ceil(scale.matches / DUELS_FOR_A_FIELD)),
  ];
}
