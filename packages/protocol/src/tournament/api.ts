import * as z from "zod/mini";
import { matchSummary } from "../api.ts";
import { count } from "../board.ts";
import { tournamentSettings } from "./settings.ts";
import { tournamentPhase } from "./view.ts";

/** A row of a list of tournaments. */
export const tournamentSummary = z.object({
  code: z.string(),
  phase: tournamentPhase,
  settings: tournamentSettings,
  cancelled: z.boolean(),
  organiser: z.string(),
  entrants: count,
  createdMs: count,
  /** The names in first place, once it has been played out. */
  winners: z.array(z.string()),
  /** In a profile's list: its place, once it has one. */
  place: z.optional(count),
});
export type TournamentSummary = z.infer<typeof tournamentSummary>;

/** A pairing's games, oldest first. One does not count if it was drawn or abandoned, or if the pairing was replayed since. */
export const pairingGames = z.object({ games: z.array(z.extend(matchSummary, { counts: z.boolean() })) });
export type PairingGames = z.infer<typeof pairingGames>;
