import type { RuleSet, Spin } from "../rules/rule-set.ts";
import { itemAt } from "../units.ts";

export interface Streak {
  /** Clearing locks in a row. */
  readonly combo: number;
  /** The last clear was a four or a spin. */
  readonly backToBack: boolean;
}

interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly emptied: boolean;
}

interface Worth {
  readonly attack: number;
  /** At level 1. */
  readonly points: number;
  readonly backToBack: boolean;
  readonly allClear: boolean;
  readonly streak: Streak;
}

/** What a lock sends and scores, and the streak that it leaves. */
export function worthOf({ score, attack }: Pick<RuleSet, "score" | "attack">, before: Streak, clear: Clear): Worth {
  const { lines, spin } = clear;
  const basePoints = itemAt(score.clears[spin], lines);
  if (lines === 0) {
    const streak = { combo: 0, backToBack: before.backToBack };
    return { attack: 0, points: basePoints, backToBack: false, allClear: false, streak };
  }
  const difficult = attack.backToBack > 0 && (lines === 4 || spin !== "none");
  const backToBack = difficult && before.backToBack;
  const allClearRows = clear.emptied ? attack.allClear : null;
  const rows =
    itemAt(attack.clears[spin], lines) +
    (backToBack ? attack.backToBack : 0) +
    itemAt(attack.combo, Math.min(before.combo, attack.combo.length - 1));
  const points =
    Math.floor((basePoints * (backToBack ? score.backToBackPercent : 100)) / 100) +
    before.combo * score.comboStep +
    (clear.emptied ? (score.allClear ?? 0) : 0);
  return {
    attack: allClearRows ?? rows,
    points,
    backToBack,
    allClear: allClearRows !== null,
    streak: { combo: score.comboStep > 0 ? before.combo + 1 : 0, backToBack: difficult },
  };
}
