import { hashMatch, hasManySeats, type Match } from "@wellduel/engine";
import { isReleased, NO_HANDICAP } from "@wellduel/protocol";
import { isVersion1Log, packLog, type Recording } from "@wellduel/protocol/replay";
import type { RoundSnapshot } from "../journal/snapshot.ts";
import type { FinishedMatch } from "../storage/results.ts";
import type { RoomSetup } from "./setup.ts";

/** A match that version 1 can express names its preset, as that version does, so that the first release can play it. */
function recordingOf({ rules: name, seats, settings }: RoomSetup, match: Match): Recording {
  const { mode, goal, level, preview, hold, custom } = settings;
  const [first = NO_HANDICAP, second = NO_HANDICAP] = settings.garbagePercent;
  const log = packLog(match.log, seats);
  const rules: Recording["rules"] =
    isReleased(name) && !custom && mode !== "dig" && goal === undefined && !hasManySeats(seats) && isVersion1Log(log)
      ? { name, mode, level, preview, hold, garbagePercent: [first, second] }
      : { name, custom: custom && true, mode, ...match.rules };
  return { rules, hash: hashMatch(match), log };
}

/** What is stored of a round. */
export function finishedMatch(
  { code, setup }: { readonly code: string; readonly setup: RoomSetup },
  match: Match,
  { rated, entrants }: RoundSnapshot,
  { result, atMs: endedMs }: NonNullable<RoundSnapshot["end"]>,
): FinishedMatch {
  const { mode, goal, level, custom, public: listed } = setup.settings;
  const { pairing } = setup;
  const profiles = entrants.map(({ profile }) => profile);
  const recording = result.reason === "error" ? null : recordingOf(setup, match);
  return {
    code,
    result,
    endedMs,
    listed,
    rated: rated && (result.series?.isOver ?? true),
    pairing: pairing && { code: pairing.code, pairing: pairing.pairing, attempt: pairing.attempt },
    profiles,
    rules: { name: setup.rules, mode, goal, level, custom },
    recording,
  };
}
