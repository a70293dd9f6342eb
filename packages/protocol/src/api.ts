import { MODES, RESULT_REASONS, RULE_SET_NAMES, type RuleSetName } from "@wellduel/engine";
import * as z from "zod/mini";
import { count, seatNumber } from "./board.ts";
import { type Named, playerResult, seriesScore } from "./server-messages.ts";
import type { RoomSettings } from "./settings.ts";
import { errorDetail } from "./shared-errors.ts";

/** Ids reach the address bar and file names, so they are nothing but hex digits. */
export const hexId = z.string().check(z.regex(/^[0-9a-f]{32}$/));

/** The solo modes that have a table of records. */
export const RECORD_MODES = ["sprint", "score"] as const;
export type RecordMode = (typeof RECORD_MODES)[number];

/** With the `practice` feature. `GET /api/records/MODE?goal=N` gives each table, and without `goal` the mode's default. */
export const ALL_RECORD_MODES = [...RECORD_MODES, "dig"] as const;
export const RECORD_TABLES = [
  { mode: "sprint", goal: 40 },
  { mode: "sprint", goal: 20 },
  { mode: "sprint", goal: 100 },
  { mode: "score", goal: undefined },
  { mode: "dig", goal: 10 },
  { mode: "dig", goal: 18 },
  { mode: "dig", goal: 100 },
] as const;
export type RecordTable = (typeof RECORD_TABLES)[number];

/** Records under other rules could not be compared with those that stand. */
const RECORD_RULES: RuleSetName = "modern";

/** The first thing that keeps a solo game out of the records, or null if it counts. */
export function whyNoRecord(
  settings: Pick<RoomSettings, "mode" | "level" | "public" | "custom"> & { readonly rules?: RuleSetName },
  { guest, bot }: Omit<Named, "name">,
): "custom" | "rules" | "mode" | "level" | "private" | "guest" | null {
  if (settings.custom) return "custom";
  if ((settings.rules ?? RECORD_RULES) !== RECORD_RULES) return "rules";
  if (!ALL_RECORD_MODES.some((mode) => mode === settings.mode)) return "mode";
  if (settings.level !== 1) return "level";
  if (!settings.public) return "private";
  return guest || bot ? "guest" : null;
}

/** The deepest page that a list can be asked for. */
export const LAST_PAGE = 10_000;

export const apiError = z.object({ code: z.string(), message: z.string(), detail: z.optional(errorDetail) });

export const matchSummary = z.object({
  id: hexId,
  endedMs: count,
  rules: z.enum(RULE_SET_NAMES),
  /** Its rules differed from that preset's. */
  custom: z.optional(z.boolean()),
  mode: z.enum(MODES),
  /** As in its settings: left out for the mode's default. */
  goal: z.optional(count),
  winner: z.nullable(seatNumber),
  reason: z.enum(RESULT_REASONS),
  frames: count,
  /** Only with many seats. It counts those that did not play, which `players` leaves out. */
  seats: z.optional(count),
  /** For a game of a quick match or a rated series. Only the last has ratings. */
  series: z.optional(seriesScore),
  players: z.array(z.extend(playerResult, { profile: z.optional(hexId) })),
});
export type MatchSummary = z.infer<typeof matchSummary>;

/** A rating is provisional until its profile has played this many different opponents in rated matches. */
export const OPPONENTS_TO_ESTABLISH = 5;

export const profileSummary = z.object({
  id: hexId,
  name: z.string(),
  /** Null until its first rated match. */
  rating: z.nullable(z.number()),
  /** As of now: it grows while its player is away. */
  deviation: z.number(),
  /** A series counts once. */
  ratedMatches: count,
  /** True for a rating that rests on too few opponents. It is ranked below the others. */
  provisional: z.optional(z.boolean()),
});
export type ProfileSummary = z.infer<typeof profileSummary>;

export const profileDetail = z.extend(profileSummary, {
  createdMs: count,
  /** After each of its last 100 rated matches, oldest first. */
  ratings: z.array(z.number()),
});
export type ProfileDetail = z.infer<typeof profileDetail>;

/** `value` is frames for a sprint or a dig race, and points for a score attack. */
export const soloRecord = z.object({ profile: hexId, name: z.string(), value: count, match: hexId, endedMs: count });
export type SoloRecord = z.infer<typeof soloRecord>;

export function pageOf<Item extends z.ZodMiniType>(item: Item) {
  return z.object({ items: z.array(item), more: z.boolean() });
}

export interface Page<Item> {
  items: Item[];
  more: boolean;
}

export const linkCode = z.object({ code: z.string(), expiresInMs: count });
