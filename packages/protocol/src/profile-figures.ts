import * as z from "zod/mini";
import { hexId, RECORD_MODES } from "./api.ts";
import { count } from "./board.ts";

/** A profile's figures come from this many of its latest matches. */
export const FIGURES_MATCHES = 1000;

const outcomes = z.object({ won: count, lost: count, drawn: count });
export type Outcomes = z.infer<typeof outcomes>;

const best = z.object({ value: z.number(), match: hexId, endedMs: count });
export type Best = z.infer<typeof best>;

export const profileFigures = z.object({
  /** How many matches were read. */
  matches: count,
  /** The profile has older matches, which count for nothing here but `records`. */
  more: z.boolean(),
  /** Of duels against people. `rated` is a part of these. */
  duels: outcomes,
  rated: outcomes,
  /** Of duels against bots. */
  bots: outcomes,
  manySeats: z.object({ played: count, won: count }),
  solo: z.object({ played: count }),
  /** This profile's duels against the one whose secret came with the request. */
  againstYou: z.optional(outcomes),
  /** Oldest first, as is `pace`. */
  ratings: z.array(z.object({ endedMs: count, rating: z.number() })),
  /** Each point covers `duels` consecutive duels against people. */
  pace: z.array(z.object({ endedMs: count, duels: count, piecesPerSecond: z.number(), attackPerMinute: z.number() })),
  bests: z.partial(z.object({ rating: best, winStreak: best, piecesPerSecond: best, attackPerMinute: best })),
  /** As on the leaderboard: frames for a sprint, and points for a score attack. */
  records: z.array(z.extend(best, { mode: z.enum(RECORD_MODES) })),
});
export type ProfileFigures = z.infer<typeof profileFigures>;
