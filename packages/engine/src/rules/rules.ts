import { FRAMES_PER_SECOND, hasManySeats, MATCH_LIMIT_FRAMES } from "../units.ts";
import { classic } from "./classic.ts";
import { league } from "./league.ts";
import { modern } from "./modern.ts";
import { retro } from "./retro.ts";
import type { Mode, Progression, Rise, RuleSet } from "./rule-set.ts";

export const RULE_SET_NAMES = ["modern", "classic", "retro", "league"] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];
export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = { modern, classic, retro, league };

export interface Goal {
  readonly lines: number | null;
  /** Rows of garbage to clear, in a dig race. */
  readonly garbage?: number | undefined;
  readonly frames: number;
}

/** Whether reaching it ends the game, so that the time is what counts. */
export const isRace = ({ lines, garbage }: Goal) => lines !== null || garbage !== undefined;

export const GOALS: Readonly<Record<Mode, Goal>> = {
  marathon: { lines: null, frames: MATCH_LIMIT_FRAMES },
  sprint: { lines: 40, frames: MATCH_LIMIT_FRAMES },
  score: { lines: null, frames: 120 * FRAMES_PER_SECOND },
  dig: { lines: null, garbage: 10, frames: MATCH_LIMIT_FRAMES },
};

/** What a solo game may choose as its `goal`: the lines of a sprint, or the rows of a dig race. */
export const GOAL_CHOICES: Readonly<Record<Mode, readonly number[]>> = {
  marathon: [],
  sprint: [20, 40, 100],
  score: [],
  dig: [10, 18, 100],
};

/** The lines or rows that a game is to, chosen or by default. Undefined in a mode that has none. */
export function goalOf({ mode, goal }: { readonly mode: Mode; readonly goal?: number | undefined }) {
  return goal ?? GOALS[mode].lines ?? GOALS[mode].garbage;
}

function goalFor(mode: Mode, count: number | undefined): Goal {
  const goal = GOALS[mode];
  if (count === undefined || !isRace(goal)) return goal;
  return goal.lines === null ? { ...goal, garbage: count } : { ...goal, lines: count };
}

export interface PracticeOptions {
  /** Without it, a piece neither falls nor locks by itself. */
  readonly gravity: boolean;
  readonly garbagePerMinute: number;
  /** A placement with a finesse fault is taken back. */
  readonly trainer: boolean;
  /** Gravity and attack that grow with time stay as they are on this frame of a match. By default, its first. */
  readonly frame?: number | undefined;
}

/** What a room may choose within a rule set. */
interface MatchOptions {
  readonly mode: Mode;
  readonly goal: number | undefined;
  readonly practice: PracticeOptions | undefined;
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
  /** Only in a practice game. */
  readonly practice?: PracticeOptions | undefined;
}

/** A practice game stays at one level, and nothing in it grows with time. */
export function practiceRules(rules: Rules, practice: PracticeOptions, startLevel: number): Rules {
  const held = (rise: Rise | undefined) => rise && { ...rise, heldAtFrame: practice.frame ?? 0 };
  const attack = { ...rules.attack, rise: held(rules.attack.rise) };
  return { ...rules, practice, startLevel, progression: null, gravityRise: held(rules.gravityRise), attack };
}

/** Several attackers could otherwise leave more waiting than anyone can cancel. */
const MOST_WAITING_ROWS = 40;

export function rulesFor(ruleSet: RuleSet, seats: number, options: Partial<MatchOptions> = {}): Rules {
  const { sides = Array.from({ length: seats }, (_, seat) => seat), mode = "marathon" } = options;
  const sendsGarbage = seats > 1 && GOALS[mode].lines === null;
  const isCrowded = hasManySeats(sides.filter((side) => side !== null).length);
  const goal = goalFor(mode, options.goal);
  const isDig = goal.garbage !== undefined;
  // Each field is named, so that all rules share one hidden class in V8. A spread gives each its own, and `Object.assign`
  // makes a hash table of this many fields. Either slows every step of a board.
  const rules: Rules = {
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
    attack: isDig ? { ...ruleSet.attack, cancels: false } : ruleSet.attack,
    garbage: isDig ? { ...ruleSet.garbage, rows: "shifting", delayFrames: undefined } : ruleSet.garbage,
    topOut: ruleSet.topOut,
    seats,
    startLevel: options.level ?? 1,
    progression: sendsGarbage ? ruleSet.levels.versus : ruleSet.levels.solo,
    goal,
    garbagePercent: options.garbagePercent ?? [100, 100],
    sides,
    sendsGarbage,
    mostWaitingRows: isCrowded ? MOST_WAITING_ROWS : (ruleSet.garbage.mostWaiting ?? null),
  };
  return options.practice ? practiceRules(rules, options.practice, rules.startLevel) : rules;
}
