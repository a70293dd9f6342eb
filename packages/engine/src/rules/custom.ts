import { FRAMES_PER_SECOND, HORIZON_FRAMES, itemAt, KINDS, type Kind } from "../units.ts";
import { classic } from "./classic.ts";
import { NO_KICKS } from "./kicks.ts";
import { LEAST_OF_A_COMBO, league, MOST_WAITING } from "./league.ts";
import { modern } from "./modern.ts";
import type { KickTable, Rise, RuleSet, Spin } from "./rule-set.ts";

export const SPIN_RULES = ["none", "T", "all"] as const;
export const KICK_SYSTEMS = ["none", "sideways", "srs", "srsPlus"] as const;

/** What a host may change of a preset, in the units that players use. A count of 0 turns its rule off. */
export interface CustomRules {
  /** By lines cleared, from 1. */
  readonly attackPlain: readonly number[];
  readonly attackMini: readonly number[];
  readonly attackSpin: readonly number[];
  readonly comboTable: readonly number[];
  readonly comboPercent: number;
  readonly backToBack: number;
  readonly surgeFrom: number;
  readonly allClear: number;
  readonly allClearAdds: boolean;
  readonly garbageClear: number;
  /** What the multiplier gains a second, and from which second. */
  readonly attackRise: number;
  readonly attackRiseAfter: number;
  readonly spins: (typeof SPIN_RULES)[number];
  readonly kicks: (typeof KICK_SYSTEMS)[number];
  readonly randomiser: RuleSet["deal"];
  /** Rows a frame. With null it goes by level. */
  readonly gravity: number | null;
  readonly gravityRise: number;
  readonly gravityRiseAfter: number;
  readonly lockDelay: number;
  readonly lockResets: number;
  readonly clutch: boolean;
  readonly cancels: boolean;
  readonly garbageDelay: number;
  readonly garbageCap: number;
  readonly garbageRows: "oneHole" | "scattered";
  readonly messiness: number;
}

const MILLION = 1_000_000;
const DEFAULT_LOCK_DELAY = { frames: 30, resets: 15, guardFrames: 6 };

function kicksOf(system: CustomRules["kicks"], kind: Kind): KickTable {
  return system === "none" ? NO_KICKS : { sideways: classic, srs: modern, srsPlus: league }[system].shapes[kind].kicks;
}

/** The preset's own value for each field. */
export function presetValues(preset: RuleSet): CustomRules {
  const { attack, garbage, gravityRise, lockDelay, rowMicroseconds } = preset;
  const table = (spin: Spin, lines: readonly number[]) =>
    lines.map((each) => attack.clears[spin][each] ?? itemAt(attack.clears.none, each));
  const rowsAFrame = Math.round((1000 * MILLION) / (FRAMES_PER_SECOND * itemAt(rowMicroseconds, 0))) / 1000;
  return {
    attackPlain: table("none", [1, 2, 3, 4]),
    attackMini: table("mini", [1, 2, 3, 4]),
    attackSpin: table("full", [1, 2, 3]),
    comboTable: attack.combo,
    comboPercent: attack.comboMultiplier?.percent ?? 0,
    backToBack: attack.backToBack,
    surgeFrom: attack.surgeFrom ?? 0,
    allClear: attack.allClear ?? 0,
    allClearAdds: attack.allClearAdds ?? false,
    garbageClear: attack.garbageClear ?? 0,
    attackRise: (attack.rise?.millionthsPerSecond ?? 0) / MILLION,
    attackRiseAfter: (attack.rise?.fromFrame ?? 0) / FRAMES_PER_SECOND,
    spins: preset.allSpins ? "all" : preset.spins ? "T" : "none",
    kicks: KICK_SYSTEMS.find((system) => kicksOf(system, "I") === preset.shapes.I.kicks) ?? "none",
    randomiser: preset.deal,
    gravity: rowMicroseconds.length > 1 ? null : rowsAFrame,
    gravityRise: (gravityRise?.millionthsPerSecond ?? 0) / MILLION,
    gravityRiseAfter: (gravityRise?.fromFrame ?? 0) / FRAMES_PER_SECOND,
    lockDelay: lockDelay?.frames ?? 0,
    lockResets: (lockDelay ?? DEFAULT_LOCK_DELAY).resets,
    clutch: preset.topOut.clutch ?? false,
    cancels: attack.cancels,
    garbageDelay: garbage.delayFrames ?? HORIZON_FRAMES,
    garbageCap: garbage.mostAtOnce ?? 0,
    garbageRows: garbage.rows === "scattered" ? "scattered" : "oneHole",
    messiness: garbage.messPercent ?? 0,
  };
}

function riseOf(perSecond: number, fromSecond: number): Rise | undefined {
  const rise = { fromFrame: fromSecond * FRAMES_PER_SECOND, millionthsPerSecond: Math.round(perSecond * MILLION) };
  return perSecond > 0 ? rise : undefined;
}

function gravityOf(preset: RuleSet, gravity: number | null): Pick<RuleSet, "rowMicroseconds" | "levels"> {
  if (gravity === presetValues(preset).gravity) return preset;
  if (gravity === null) return modern;
  return { rowMicroseconds: [Math.floor(MILLION / (FRAMES_PER_SECOND * gravity))], levels: league.levels };
}

/** The preset, with these values in place of its own. */
export function customRuleSet(preset: RuleSet, changes: Partial<CustomRules>): RuleSet {
  const rules = { ...presetValues(preset), ...changes };
  const { rowMicroseconds, levels } = gravityOf(preset, rules.gravity);
  const shapes = { ...preset.shapes };
  for (const kind of KINDS) shapes[kind] = { facings: shapes[kind].facings, kicks: kicksOf(rules.kicks, kind) };
  const { comboPercent: percent, lockDelay: frames, lockResets: resets } = rules;
  return {
    ...preset,
    shapes,
    deal: rules.randomiser,
    rowMicroseconds,
    gravityRise: riseOf(rules.gravityRise, rules.gravityRiseAfter),
    levels,
    lockDelay: frames > 0 ? { ...DEFAULT_LOCK_DELAY, frames, resets } : null,
    spins: rules.spins === "none" ? null : "T",
    allSpins: rules.spins === "all" || undefined,
    attack: {
      clears: { none: [0, ...rules.attackPlain], mini: [0, ...rules.attackMini], full: [0, ...rules.attackSpin] },
      allClear: rules.allClear || null,
      allClearAdds: rules.allClearAdds || undefined,
      backToBack: rules.backToBack,
      surgeFrom: rules.surgeFrom || undefined,
      combo: rules.comboTable,
      comboMultiplier: percent > 0 ? { percent, leastThousandths: LEAST_OF_A_COMBO } : undefined,
      garbageClear: rules.garbageClear || undefined,
      rise: riseOf(rules.attackRise, rules.attackRiseAfter),
      cancels: rules.cancels,
    },
    garbage: {
      rows: rules.garbageRows === "scattered" ? "scattered" : "messy",
      messPercent: rules.messiness,
      delayFrames: rules.garbageDelay,
      mostWaiting: MOST_WAITING,
      // A cap counts the rows that one lock lets rise.
      rises: rules.garbageCap > 0 ? "onLock" : preset.garbage.rises,
      mostAtOnce: rules.garbageCap || null,
    },
    topOut: { ...preset.topOut, clutch: rules.clutch || undefined },
  };
}
