import { hashMatch, hashText, Match, MODES, RULE_SET_NAMES, type Rules } from "@wellduel/engine";
import * as z from "zod/mini";
import { hexId } from "../api.ts";
import { count } from "../board.ts";
import { Refusal } from "../errors.ts";
import { named } from "../server-messages.ts";
import { checkSettings, rulesOfRoom } from "../settings.ts";
import { packedLog, unpackLog } from "./packed-log.ts";

export const REPLAY_FORMAT = "wellduel-replay";
export const REPLAY_VERSION = 1;

/** No real log deals this far ahead of both boards, or leaves this much waiting. One that did would be slow to play. */
const MOST_SPARE_PIECES = 500;
const MOST_WAITING_ROWS = 5000;

/** What was played, without who played it. */
export const recording = z.object({
  rules: z.object({
    name: z.enum(RULE_SET_NAMES),
    mode: z.enum(MODES),
    level: count,
    preview: count,
    hold: z.boolean(),
    garbagePercent: z.tuple([count, count]),
  }),
  hash: z.string(),
  log: packedLog,
});
export type Recording = z.infer<typeof recording>;

export const replayFile = z.extend(recording, {
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  match: hexId,
  endedMs: count,
  players: z.array(named).check(z.minLength(1), z.maxLength(2)),
  checksum: count,
});
export type ReplayFile = z.infer<typeof replayFile>;

type Content = Omit<ReplayFile, "format" | "version" | "checksum">;

/** What the checksum covers before the log. */
export function checkedValues({ match, endedMs, players, rules, hash }: Omit<Content, "log">): unknown[] {
  const who = players.map(({ name, bot = false, guest = false }) => [name, bot, guest]);
  const how = [rules.name, rules.mode, rules.level, rules.preview, rules.hold, rules.garbagePercent];
  return [match, endedMs, who, how, hash];
}

/** Over values, not text, so that an editor may indent the file or reorder its fields. */
function checksumOf(content: Content): number {
  return hashText(JSON.stringify([...checkedValues(content), content.log]));
}

export function replayFileOf(content: Content): ReplayFile {
  const { log, ...head } = content;
  return { format: REPLAY_FORMAT, version: REPLAY_VERSION, ...head, checksum: checksumOf(content), log };
}

function rulesOfReplay({ rules: { name, ...options }, players }: ReplayFile): Rules {
  const settings = { ...options, public: false, firstTo: 0 };
  checkSettings(name, players.length, settings);
  return rulesOfRoom(name, players.length, settings);
}

function* simulate(file: ReplayFile): Generator<Match, Match | null> {
  const match = new Match(rulesOfReplay(file));
  for (const entry of unpackLog(file.log)) {
    if (match.result) return null;
    match.apply(entry);
    if (match.boards.every(({ upcoming }) => upcoming.length > MOST_SPARE_PIECES)) return null;
    if (match.boards.some(({ incoming }) => incoming.length > MOST_WAITING_ROWS)) return null;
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
  throw new Refusal("replay_edited");
}
