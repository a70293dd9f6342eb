import { FRAMES_PER_SECOND, hasManySeats, MATCH_LIMIT_FRAMES } from "../units.ts";
import { classic } from "./classic.ts";
import { league } from "./league.ts";
import { modern } from "./modern.ts";
import { retro } from "./retro.ts";
import type { Mode, Progression, RuleSet } from "./rule-set.ts";

export const RULE_SET_NAMES = ["modern", "classic", "retro", "league"] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];
export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = { modern, classic, retro, league };

export interface Goal {
  readonly lines: number | null;
  readonly frames: number;
}

export const GOALS: Readonly<Record<Mode, Goal>> = {
  marathon: { lines: null, frames: MATCH_LIMIT_FRAMES },
  sprint: { lines: 40, frames: MATCH_LIMIT_FRAMES },
  score: { lines: null, frames: 120 * FRAMES_PER_SECOND },
};

/** What a room may choose within a rule set. */
interface MatchOptions {
  readonly mode: Mode;
  readonly level: number;
  readonly preview: number;
  readonly hold: boolean;
  /** By seat: how much of each of its attacks counts. A seat that is not listed has 100. */
  readonly garbagePercent: readonly number[];
  /** By seat: seats with the same number are a team, and null is a seat that does not play. By default each plays alone. */
  readonly sides: readonly (number | null)[];
}

/** Everything that decides one match, apart from its log. */
export interface Rules extends Omit<RuleSet, "levels" | "soloModes"> {
  readonly seats: number;
  readonly startLevel: number;
  readonly progression: Progression | null;
  readonly goal: Goal;
  readonly garbagePercent: readonly number[];
  readonly sides: readonly (number | null)[];
  /** False in solo and in a race. */
  readonly sendsGarbage: boolean;
  /** On one board. Further rows are dropped. */
  readonly mostWaitingRows: number | null;
}

/** Several attackers could otherwise leave more waiting than anyone can cancel. */
const MOST_WAITING_ROWS = 40;

export function rulesFor(ruleSet: RuleSet, seats: number, options: Partial<MatchOptions> = {}): Rules {
  const { sides = Array.from({ length: seats }, (_, seat) => seat), mode = "marathon" } = options;
  const sendsGarbage = seats > 1 && GOALS[mode].lines === null;
  const isCrowded = hasManySeats(sides.filter((side) => side !== null).length);
  // Each field is named, so that all rules share one hidden class in V8. A spread gives each its own, and `Object.assign`
  // makes a hash table of this many fields. Either slows every step of a board.
  return {
    shapes: ruleSet.shapes,
    deal: ruleSet.deal,
    preview: options.preview ?? ruleSet.preview,
    keys: ruleSet.keys.filter((key) => key !== "hold" || options.hold !== false),
    ghost: ruleSet.ghost,
    fallsAtSpawn: ruleSet.fallsAtSpawn,
    rowMicroseconds: ruleSet.rowMicroseconds,
    gravityRise: ruleSet.gravityRise,
    lockDelay: ruleSet.lockDelay,
    spins: ruleSet.spins,
    allSpins: ruleSet.allSpins,
    score: ruleSet.score,
    attack: ruleSet.attack,
    garbage: ruleSet.garbage,
    topOut: ruleSet.topOut,
    seats,
    startLevel: options.level ?? 1,
    progression: sendsGarbage ? ruleSet.levels.versus : ruleSet.levels.solo,
    goal: GOALS[mode],
    garbagePercent: options.garbagePercent ?? [100, 100],
    sides,
    sendsGarbage,
    mostWaitingRows: isCrowded ? MOST_WAITING_ROWS : (ruleSet.garbage.mostWaiting ?? null),
  };
}
