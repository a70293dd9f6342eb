import { RULE_SET_NAMES } from "@wellduel/engine";
import * as z from "zod/mini";
import { customRules } from "../custom-rules.ts";
import { wholeNumber } from "../numbers.ts";

export const TOURNAMENT_FORMATS = ["single", "double", "roundRobin"] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];
export const SEEDINGS = ["rating", "lot", "hand"] as const;
export const PACES = ["live", "league"] as const;

export const MOST_ENTRANTS = { single: 256, double: 256, roundRobin: 32 } as const;
export const MOST_BOT_ENTRANTS = 16;
export const TOURNAMENT_WINS = { min: 1, max: 15 };
export const ABSENT_MINUTES = { min: 1, max: 60 };

export const tournamentSettings = z.object({
  title: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  /** Wins that take a pairing. */
  firstTo: wholeNumber(TOURNAMENT_WINS),
  /** The same for the final. One that is below `firstTo` is raised to it. A round robin has no final. */
  finalFirstTo: wholeNumber(TOURNAMENT_WINS),
  /** In single elimination, the losers of the semi-finals play for third place. */
  thirdPlace: z.boolean(),
  rules: z.enum(RULE_SET_NAMES),
  /** What differs from the preset. A change replaces all of it, and `{}` goes back to the preset. */
  custom: z.optional(customRules),
  /** With `hand`, the order of `entrants` is the seeding. */
  seeding: z.enum(SEEDINGS),
  /** It is listed, and so are its rooms. Otherwise only its link leads to it. */
  public: z.boolean(),
  rated: z.boolean(),
  /** `live`: a pairing starts as soon as both are free. `league`: whenever both are there, and nobody forfeits. */
  pace: z.enum(PACES),
  /** How long a player has to be ready, once their pairing has a room. */
  absentMinutes: wholeNumber(ABSENT_MINUTES),
});
export type TournamentSettings = z.infer<typeof tournamentSettings>;

export const tournamentSettingsChange = z.partial(tournamentSettings);
export type TournamentSettingsChange = z.infer<typeof tournamentSettingsChange>;
