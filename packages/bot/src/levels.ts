import { ATTACKING, type SearchSettings, TIDY, weightsFor } from "@wellduel/analysis";
import { itemAt, type Rules } from "@wellduel/engine";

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

/** A level that attacks does so as the rules reward it. */
export function searchFor({ search }: Level, rules: Rules): SearchSettings {
  return search.weights === ATTACKING ? { ...search, weights: weightsFor(rules) } : search;
}
