import { hasManySeats, type RuleSetName } from "@wellduel/engine";
import type { RoomSettings } from "./settings.ts";

/** The words for `features` in `hello`. A connection is never sent what needs one that it did not name. */
export const FEATURES = [
  "redirect",
  "people",
  "manySeats",
  "customRules",
  "tournaments",
  "tournamentChanges",
  "practice",
  "pace",
] as const;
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
  /** See `needsPractice`. */
  readonly needsPractice?: boolean | undefined;
}

/** A practice game, a dig race, or a sprint of other than 40 lines. */
export const needsPractice = ({ mode, goal, practice }: Pick<RoomSettings, "mode" | "goal" | "practice">) =>
  mode === "dig" || goal !== undefined || practice !== undefined;

type GameFeature = Extract<Feature, "manySeats" | "customRules" | "practice">;

export function featuresFor({ rules, seats, isCustom, isRated, needsPractice }: Game): GameFeature[] {
  const needed: GameFeature[] = hasManySeats(seats) ? ["manySeats"] : [];
  if (isCustom || isRated || !isReleased(rules)) needed.push("customRules");
  if (needsPractice) needed.push("practice");
  return needed;
}

export const canShow = (features: readonly string[], game: Game) =>
  featuresFor(game).every((feature) => features.includes(feature));
