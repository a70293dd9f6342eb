import { hashMatch, hasManySeats, type Match } from "@wellduel/engine";
import { NO_HANDICAP } from "@wellduel/protocol";
import { packLog } from "@wellduel/protocol/replay";
import type { RoundSnapshot } from "../journal/snapshot.ts";
import type { FinishedMatch } from "../storage/results.ts";
import type { RoomSetup } from "./setup.ts";

/** What is stored of a round. */
export function finishedMatch(
  { code, setup }: { readonly code: string; readonly setup: RoomSetup },
  match: Match,
  { rated, entrants }: RoundSnapshot,
  { result, atMs: endedMs }: NonNullable<RoundSnapshot["end"]>,
): FinishedMatch {
  const { mode, level, preview, hold, public: listed } = setup.settings;
  const [first = NO_HANDICAP, second = NO_HANDICAP] = setup.settings.garbagePercent;
  const garbagePercent: [number, number] = [first, second];
  const rules = { name: setup.rules, mode, level, preview, hold, garbagePercent };
  const hasReplay = result.reason !== "error" && !hasManySeats(setup.seats);
  const recording = hasReplay ? { rules, hash: hashMatch(match), log: packLog(match.log) } : null;
  return { code, result, endedMs, listed, rated, profiles: entrants.map(({ profile }) => profile), rules, recording };
}
