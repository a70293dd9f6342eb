import { isRace, type Rules } from "@wellduel/engine";
import type { SearchSettings } from "../search/tree.ts";
import { TIDY, type Weights } from "../search/weights.ts";
import { weightsFor } from "../search/weights-for.ts";

/** In a race, an attack is worth nothing. */
const RACING: Weights = { ...TIDY, attack: 0 };

export interface Pass extends SearchSettings {
  /** The other moves that are each searched as the played one is. */
  readonly rivals: number;
}

interface Passes {
  /** About as far as a player looks. A move that seems fine here is not blamed for what only a deeper search finds. */
  readonly quick: Pass;
  /** As the strongest bot searches. */
  readonly deep: Pass;
}

export function passesFor(rules: Rules): Passes {
  const weights = isRace(rules.goal) ? RACING : weightsFor(rules);
  return {
    quick: { weights, depth: 4, width: 6, usesHold: true, rivals: 1 },
    deep: { weights, depth: 6, width: 30, usesHold: true, rivals: 2 },
  };
}
