import { hashMatch, hashText, MOST_SEATS } from "@wellduel/engine";
import { Match } from "@wellduel/engine/match";
import * as z from "zod/mini";
import { hexId } from "../api.ts";
import { count, seatNumber } from "../board.ts";
import { MOST_TEAMS } from "../limits.ts";
import { wholeNumber } from "../numbers.ts";
import { named } from "../server-messages.ts";
import { refusal } from "../shared-errors.ts";
import { boundedList } from "./bounded-list.ts";
import { LogCheck } from "./log-check.ts";
import { packedLog, unpackLog } from "./packed-log.ts";
import { checkedRules, engineRules, fullRules, presetRules, versionFor } from "./rules.ts";

export const REPLAY_FORMAT = "wellduel-replay";
/** The latest. A match is written as the earliest that can express it. */
export const REPLAY_VERSION = 3;

/** What was played, without who played it. */
export const recording = z.object({ rules: z.union([presetRules, fullRules]), hash: z.string(), log: packedLog });
export type Recording = z.infer<typeof recording>;

const seatedPlayer = z.extend(named, {
  seat: seatNumber,
  team: z.optional(wholeNumber({ min: 0, max: MOST_TEAMS - 1 })),
});

const anyVersion = z.extend(recording, {
  format: z.literal(REPLAY_FORMAT),
  match: hexId,
  endedMs: count,
  checksum: count,
});

export interface ReplayFile extends z.infer<typeof anyVersion> {
  version: 1 | 2 | 3;
  /** Those who played, in the order of their seats. Version 1 gives no `seat`, since every seat plays. */
  players: (z.infer<typeof named> & Partial<z.infer<typeof seatedPlayer>>)[];
}

const firstVersion = z.extend(anyVersion, {
  version: z.literal(1),
  rules: presetRules,
  players: boundedList(named, 1, 2),
});
const laterVersions = z.extend(anyVersion, {
  version: z.literal([2, 3]),
  rules: fullRules,
  players: boundedList(seatedPlayer, 1, MOST_SEATS),
});

/** A discriminated union would put zod's code for one on the browser's first page. */
export function replaySchema(version: number): z.ZodMiniType<ReplayFile> {
  return version === 1 ? firstVersion : laterVersions;
}

type Content = Omit<ReplayFile, "format" | "version" | "checksum">;

/** What the checksum covers before the log. Seats and teams are in the rules. */
export function checkedValues({ match, endedMs, players, rules, hash }: Omit<Content, "log">): unknown[] {
  const who = players.map(({ name, bot = false, guest = false }) => [name, bot, guest]);
  return [match, endedMs, who, checkedRules(rules), hash];
}

/** Over values, not text, so that an editor may indent the file or reorder its fields. */
function checksumOf(content: Content): number {
  return hashText(JSON.stringify([...checkedValues(content), content.log]));
}

/** All of a file but its checksum and its log. In solo and the duel, players need no `seat`. */
export function replayHead(head: Omit<Content, "log">): Omit<ReplayFile, "checksum" | "log"> {
  const version = versionFor(head.rules);
  const players = head.players.map((player, index) =>
    version > 1 ? { ...player, seat: player.seat ?? index } : player,
  );
  return { format: REPLAY_FORMAT, version, ...head, players };
}

export function replayFileOf(content: Content): ReplayFile {
  const { log, ...head } = content;
  return { ...replayHead(head), checksum: checksumOf(content), log };
}

function* simulate({ rules, players, log }: ReplayFile): Generator<Match, Match | null> {
  const match = new Match(engineRules(rules, players));
  const check = new LogCheck(match);
  for (const entry of unpackLog(log, match.rules.seats)) {
    if (!check.allows(entry)) return null;
    match.apply(entry);
    yield match;
  }
  return match;
}

/** Plays the log through the engine. Throws a refusal unless it ends just as the file says. This finds damage, not forgery. */
export function verifyReplay(file: ReplayFile, onStep: (match: Match) => void = () => {}): Match {
  const steps = verifyInSteps(file);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onStep(step.value);
  }
}

/** As `verifyReplay`, but it stops after each entry of the log. */
export function* verifyInSteps(file: ReplayFile): Generator<Match, Match> {
  try {
    const match = checksumOf(file) === file.checksum ? yield* simulate(file) : null;
    if (match?.result && hashMatch(match) === file.hash) return match;
  } catch {
    // A log that names a seat, a key or a facing that does not exist.
  }
  throw refusal("replay_edited");
}
