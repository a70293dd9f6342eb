import type { Rules } from "@wellduel/engine";
import type { SearchSettings } from "../search/tree.ts";
import { TIDY, type Weights } from "../search/weights.ts";
import { weightsFor } from "../search/weights-for.ts";

/** In a race, an attack is worth nothing. */
const RACING: Weights = { ...TIDY, attack: 0 };

export interface Passes {
  /** About as far as a player looks. A move that seems fine here is not blamed for what only a deeper search finds. */
  readonly quick: SearchSettings;
  /** As the strongest bot searches. */
  readonly deep: SearchSettings;
}

export function passesFor(rules: Rules): Passes {
  const weights = rules.goal.lines === null && rules.goal.garbage === undefined ? weightsFor(rules) : RACING;
  return {
    quick: { weights, depth: 3, width: 6, usesHold: true },
    deep: { weights, depth: 6, width: 30, usesHold: true },
  };
}
