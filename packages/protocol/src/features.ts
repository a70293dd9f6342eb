import { hasManySeats, type RuleSetName } from "@wellduel/engine";

/** The words for `features` in `hello`. A connection is never sent what needs one that it did not name. */
export const FEATURES = ["redirect", "people", "manySeats", "customRules", "tournaments", "tournamentChanges"] as const;
export type Feature = (typeof FEATURES)[number];
export const MOST_FEATURES = 32;

/** The first release knows no others. */
export const RELEASED_RULE_SETS = ["modern", "classic", "retro"] as const;
export const isReleased = (name: RuleSetName): name is (typeof RELEASED_RULE_SETS)[number] =>
  RELEASED_RULE_SETS.some((each) => each === name);

/** A room or a match, as far as it decides who can show it. */
export interface Game {
  readonly rules: RuleSetName;
  readonly seats: number;
  readonly isCustom: boolean;
  /** Its settings say so. An earlier client would not show that, nor could it agree. */
  readonly isRated?: boolean | undefined;
}

export function featuresFor({ rules, seats, isCustom, isRated }: Game): ("manySeats" | "customRules")[] {
  const needed: ("manySeats" | "customRules")[] = hasManySeats(seats) ? ["manySeats"] : [];
  return isCustom || isRated || !isReleased(rules) ? [...needed, "customRules"] : needed;
}

export const canShow = (features: readonly string[], game: Game) =>
  featuresFor(game).every((feature) => features.includes(feature));
