import * as z from "zod/mini";
import { ALL_RECORD_MODES, hexId } from "./api.ts";
import { count } from "./board.ts";

/** A profile's figures come from this many of its latest matches. */
export const FIGURES_MATCHES = 1000;

const outcomes = z.object({ won: count, lost: count, drawn: count });
export type Outcomes = z.infer<typeof outcomes>;

const best = z.object({ value: z.number(), match: hexId, endedMs: count });
export type Best = z.infer<typeof best>;

/** Over this many consecutive duels, the last of which ended then. */
const pace = z.object({ endedMs: count, duels: count, piecesPerSecond: z.number(), attackPerMinute: z.number() });
export type Pace = z.infer<typeof pace>;

/** `points` is oldest first. `recent` is over the last few duels, if there are any. */
const paceHistory = z.object({ points: z.array(pace), recent: z.optional(pace) });
export type PaceHistory = z.infer<typeof paceHistory>;

export const profileFigures = z.object({
  /** How many matches were read. */
  matches: count,
  /** The profile has older matches, which count for nothing here but `records`. */
  more: z.boolean(),
  /** Of duels, each game by itself. */
  people: outcomes,
  bots: outcomes,
  /** A series counts once. */
  rated: outcomes,
  manySeats: z.object({ played: count, won: count }),
  solo: z.object({ played: count }),
  /** This profile's duels against the one whose secret came with the request. */
  againstYou: z.optional(outcomes),
  /** Oldest first, from the rating before the first of these matches. */
  ratings: z.array(z.object({ endedMs: count, rating: z.number() })),
  pace: z.object({ people: paceHistory, bots: paceHistory }),
  /** All but the rating are of duels against people. */
  bests: z.partial(z.object({ rating: best, winStreak: best, piecesPerSecond: best, attackPerMinute: best })),
  /** As on the leaderboard: points for a score attack, or else frames. `goal` is left out for the mode's default. */
  records: z.array(z.extend(best, { mode: z.enum(ALL_RECORD_MODES), goal: z.optional(count) })),
});
export type ProfileFigures = z.infer<typeof profileFigures>;
