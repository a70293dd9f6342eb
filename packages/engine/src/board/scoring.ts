import { type ClearTable, type RuleSet, risen, type Spin } from "../rules/rule-set.ts";
import { itemAt } from "../units.ts";

const MILLION = 1_000_000;
const NO_ATTACKS: readonly number[] = [];

export interface Streak {
  /** Clearing locks in a row. */
  readonly combo: number;
  /** The last clear was difficult. */
  readonly backToBack: boolean;
  /** Difficult clears since the last other clear. Without it, `backToBack` counts as 1. */
  readonly chain?: number;
}

interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly emptied: boolean;
  /** How many of the lines were garbage. */
  readonly garbage?: number;
  readonly frame?: number;
}

interface Worth {
  /** Rows, in all. */
  readonly attack: number;
  /** The same rows, as the separate attacks that they are sent in. None is empty. */
  readonly attacks: readonly number[];
  /** Those of the rows that the end of a chain sent. */
  readonly surge: number;
  /** At level 1. */
  readonly points: number;
  readonly backToBack: boolean;
  readonly allClear: boolean;
  readonly streak: Required<Streak>;
}

type Attack = RuleSet["attack"];

const listed = ({ clears }: ClearTable, { spin, lines }: Clear) => clears[spin][lines] ?? itemAt(clears.none, lines);
const orLast = (table: readonly number[], index: number) => itemAt(table, Math.min(index, table.length - 1));

/** A clear's own attack before the time multiplier, in thousandths of a row. `combo` counts the clears directly before. */
function clearThousandths(attack: Attack, clear: Clear, isBackToBack: boolean, combo: number): number {
  const rows = listed(attack, clear) + (isBackToBack ? attack.backToBack : 0) + orLast(attack.combo, combo);
  if (!attack.comboMultiplier) return 1000 * rows;
  const { percent, leastThousandths } = attack.comboMultiplier;
  return Math.max(10 * rows * (100 + percent * combo), orLast(leastThousandths, combo));
}

/** What a chain of this length sends if it ends now, before the time multiplier. */
export function surgeOf({ surgeFrom }: Attack, chain: number): number {
  return surgeFrom !== undefined && chain >= surgeFrom ? chain - 1 : 0;
}

/** What a lock sends and scores, and the streak that it leaves. */
export function worthOf({ score, attack }: Pick<RuleSet, "score" | "attack">, before: Streak, clear: Clear): Worth {
  const { lines, spin, emptied } = clear;
  const { combo, chain = Number(before.backToBack) } = before;
  if (lines === 0) {
    const streak = { combo: 0, backToBack: chain > 0, chain };
    const points = listed(score, clear);
    return { attack: 0, attacks: NO_ATTACKS, surge: 0, points, backToBack: false, allClear: false, streak };
  }
  const allClear = emptied && attack.allClear !== null;
  const isFourOrSpin = lines === 4 || spin !== "none";
  const hasChains = attack.backToBack > 0 || attack.surgeFrom !== undefined;
  const hasCombos = score.comboStep > 0 || attack.comboMultiplier !== undefined || attack.combo.some(Boolean);
  const isDifficult = hasChains && (isFourOrSpin || (allClear && attack.allClearAdds === true));
  const backToBack = isDifficult && chain > 0;

  const multiplier = MILLION + risen(attack.rise, clear.frame ?? 0);
  const rowsOf = (thousandths: number) => Math.floor((thousandths * multiplier) / (1000 * MILLION));
  const garbageBonus = isFourOrSpin && clear.garbage ? (attack.garbageClear ?? 0) : 0;
  const own =
    allClear && !attack.allClearAdds ? 0 : rowsOf(clearThousandths(attack, clear, backToBack, combo)) + garbageBonus;
  const surge = isDifficult ? 0 : rowsOf(1000 * surgeOf(attack, chain));
  const third = Math.round(surge / 3);
  const last = allClear ? rowsOf(1000 * (attack.allClear ?? 0)) : 0;

  const points =
    Math.floor((listed(score, clear) * (backToBack ? score.backToBackPercent : 100)) / 100) +
    combo * score.comboStep +
    (emptied ? (score.allClear ?? 0) : 0);
  return {
    attack: surge + own + last,
    attacks: [third, third, surge - 2 * third, own, last].filter((rows) => rows > 0),
    surge,
    points,
    backToBack,
    allClear,
    streak: { combo: hasCombos ? combo + 1 : 0, backToBack: isDifficult, chain: isDifficult ? chain + 1 : 0 },
  };
}
