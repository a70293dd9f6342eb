import { itemAt, type Rules } from "@wellduel/engine";
import type { SearchSettings } from "./search/beam.ts";
import { ATTACKING, TIDY } from "./search/weights.ts";

export interface Level {
  readonly piecesPerSecond: number;
  /** How often it plays one of its next best moves in place of the best. */
  readonly slipPercent: number;
  readonly search: SearchSettings;
}

const LEVELS: readonly Level[] = [
  { piecesPerSecond: 0.5, slipPercent: 25, search: { weights: TIDY, depth: 1, width: 1, usesHold: false } },
  { piecesPerSecond: 1, slipPercent: 10, search: { weights: TIDY, depth: 2, width: 4, usesHold: true } },
  { piecesPerSecond: 1.5, slipPercent: 4, search: { weights: ATTACKING, depth: 3, width: 6, usesHold: true } },
  { piecesPerSecond: 2.2, slipPercent: 1, search: { weights: ATTACKING, depth: 4, width: 12, usesHold: true } },
  { piecesPerSecond: 3, slipPercent: 0, search: { weights: ATTACKING, depth: 6, width: 30, usesHold: true } },
];

/** From 1. */
export function botLevel(level: number): Level {
  return itemAt(LEVELS, level - 1);
}

/** In a race, and where four lines at once send no more than four single ones, there is nothing to build for. */
export function searchFor({ search }: Level, rules: Rules): SearchSettings {
  const sent = rules.attack.clears.none;
  return rules.goal.lines === null && itemAt(sent, 4) > 4 * itemAt(sent, 1) ? search : { ...search, weights: TIDY };
}
