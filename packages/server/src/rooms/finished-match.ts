import { hashMatch, hasManySeats, type Match } from "@wellduel/engine";
import { NO_HANDICAP } from "@wellduel/protocol";
import { packLog, type Recording } from "@wellduel/protocol/replay";
import type { RoundSnapshot } from "../journal/snapshot.ts";
import type { FinishedMatch } from "../storage/results.ts";
import type { RoomSetup } from "./setup.ts";

/** Solo and the duel name their preset, as version 1 does, so that the first release can play them. */
function recordingOf({ rules: name, seats, settings }: RoomSetup, match: Match): Recording {
  const { mode, level, preview, hold } = settings;
  const [first = NO_HANDICAP, second = NO_HANDICAP] = settings.garbagePercent;
  const rules: Recording["rules"] = hasManySeats(seats)
    ? { name, mode, ...match.rules }
    : { name, mode, level, preview, hold, garbagePercent: [first, second] };
  return { rules, hash: hashMatch(match), log: packLog(match.log, seats) };
}

/** What is stored of a round. */
export function finishedMatch(
  { code, setup }: { readonly code: string; readonly setup: RoomSetup },
  match: Match,
  { rated, entrants }: RoundSnapshot,
  { result, atMs: endedMs }: NonNullable<RoundSnapshot["end"]>,
): FinishedMatch {
  const { mode, level, public: listed } = setup.settings;
  const profiles = entrants.map(({ profile }) => profile);
  const recording = result.reason === "error" ? null : recordingOf(setup, match);
  return { code, result, endedMs, listed, rated, profiles, rules: { name: setup.rules, mode, level }, recording };
}
