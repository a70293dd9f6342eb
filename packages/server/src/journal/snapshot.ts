import { RULE_SET_NAMES } from "@wellduel/engine";
import { botLevel, CLIENT_MESSAGES, matchResult, named, roomSettings } from "@wellduel/protocol";
import { packedLog } from "@wellduel/protocol/replay";
import * as z from "zod/mini";
import { type SavedRoom, SNAPSHOT_VERSION } from "../storage/journal-tables.ts";

/** From version 3, a room of many seats gives each one's seat and team. */
const entrant = z.extend(named, {
  profile: z.nullable(z.string()),
  seat: z.optional(z.int()),
  team: z.optional(z.int()),
});
export type Entrant = z.infer<typeof entrant>;

const identified = z.extend(named, { person: z.string() });

const roundSnapshot = z.object({
  match: z.string(),
  /** The dealer's, in hex. Its position follows from the log. */
  secret: z.string(),
  rated: z.boolean(),
  /** From version 4: which game it is, from 1, of a series that the server runs. */
  seriesGame: z.optional(z.int()),
  paused: z.boolean(),
  /** In the order of their seats. */
  entrants: z.array(entrant),
  /** As at the start: a player who has left since took theirs along. Version 1 has only the room's. */
  garbagePercent: z.optional(roomSettings.shape.garbagePercent),
  end: z.nullable(z.object({ result: matchResult, atMs: z.number() })),
});
export type RoundSnapshot = z.infer<typeof roundSnapshot>;

/** From version 5: what a tournament's room plays for. `code` is the tournament's, and `wins` the score that it starts from. */
const pairingSetup = z.object({
  code: z.string(),
  pairing: z.int(),
  attempt: z.int(),
  wins: z.array(z.int()),
  rated: z.boolean(),
  /** How long its series may be paused in all. */
  pauseMinutes: z.optional(z.number()),
});
export type PairingSetup = z.infer<typeof pairingSetup>;

/** All of a room that outlasts the server, apart from its match's log. This is a stored format. */
const roomSnapshot = z.object({
  /** The first release wrote version 1 without saying so. */
  version: z._default(z.int().check(z.maximum(SNAPSHOT_VERSION)), 1),
  setup: z.object({
    rules: z.enum(RULE_SET_NAMES),
    seats: z.int(),
    settings: roomSettings,
    pairing: z.optional(pairingSetup),
    /** From version 6, as are the settings `goal` and `practice`, and their entries in a log. */
    position: CLIENT_MESSAGES.create.shape.position,
  }),
  wins: z.array(z.int()),
  teamWins: z._default(z.array(z.int()), []),
  players: z.array(
    z.object({
      seats: z.array(z.int()),
      names: z.array(z.string()),
      bot: z.boolean(),
      botLevel: z.optional(botLevel),
      profile: z.nullable(z.string()),
      tokenHash: z.string(),
      person: z.optional(z.string()),
      team: z.optional(z.int()),
      /** Has no board in the round. */
      sitsOut: z.optional(z.boolean()),
    }),
  ),
  round: z.nullable(roundSnapshot),
  /** From version 2. A person who is known only by their connection is left out of each, but keeps a seat and its role. */
  host: z.optional(z.union([z.object({ seat: z.int() }), identified])),
  seatQueue: z._default(z.array(z.string()), []),
  removed: z._default(z.array(z.extend(identified, { aliases: z.array(z.string()) })), []),
  /** Of those who have no seat just now. */
  handicaps: z._default(z.array(z.tuple([z.string(), z.int()])), []),
});
export type RoomSnapshot = z.infer<typeof roomSnapshot>;

/** What a match did since the batch before, and the frames that its clock and its boards had then reached. */
const logBatch = z.object({ entries: packedLog, clock: z.int(), boards: z.array(z.int()) });
export type LogBatch = z.infer<typeof logBatch>;

/** Throws if this version cannot read it. */
export function readSavedRoom({ snapshot, batches }: SavedRoom): { snapshot: RoomSnapshot; played: LogBatch } {
  const parsed = batches.map((batch) => logBatch.parse(JSON.parse(batch)));
  const { clock = 0, boards = [] } = parsed.at(-1) ?? {};
  const played = { entries: parsed.flatMap(({ entries }) => entries), clock, boards };
  return { snapshot: roomSnapshot.parse(JSON.parse(snapshot)), played };
}
