import { FRAMES_PER_SECOND } from "../units.ts";
import { SRS_PLUS_I_KICKS } from "./kicks.ts";
import { modern } from "./modern.ts";
import type { RuleSet } from "./rule-set.ts";

/** ln(1 + 1.25 k) from k = 2, in thousandths, written out because engines round logarithms differently. No combo is longer. */
export const LEAST_OF_A_COMBO = [
  0, 0, 1252, 1558, 1791, 1981, 2140, 2277, 2397, 2505, 2602, 2691, 2772, 2847, 2917, 2983, 3044, 3102, 3157, 3208,
  3258, 3305, 3349, 3392, 3433, 3473, 3511, 3548, 3583, 3617, 3650, 3682, 3713, 3743, 3772, 3801, 3828, 3855, 3881,
  3907, 3931, 3956, 3979, 4002, 4025, 4047, 4069, 4090, 4110, 4131, 4151, 4170, 4189, 4208, 4226, 4244, 4262, 4280,
  4297, 4314, 4330, 4347, 4363, 4378,
];

/** A rising multiplier has no limit, so what waits on a board needs one. */
export const MOST_WAITING = 100;

export const league: RuleSet = {
  ...modern,
  shapes: { ...modern.shapes, I: { facings: modern.shapes.I.facings, kicks: SRS_PLUS_I_KICKS } },
  // 0.02 rows a frame.
  rowMicroseconds: [833_333],
  gravityRise: { fromFrame: 120 * FRAMES_PER_SECOND, millionthsPerSecond: 3500 },
  levels: { solo: null, versus: null },
  allSpins: true,
  attack: {
    clears: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6] },
    allClear: 5,
    allClearAdds: true,
    backToBack: 1,
    surgeFrom: 5,
    combo: [0],
    comboMultiplier: { percent: 25, leastThousandths: LEAST_OF_A_COMBO },
    garbageClear: 1,
    rise: { fromFrame: 180 * FRAMES_PER_SECOND, millionthsPerSecond: 8000 },
    cancels: true,
  },
  garbage: { ...modern.garbage, rows: "messy", messPercent: 0, mostWaiting: MOST_WAITING },
  topOut: { ...modern.topOut, lockAboveVisible: false, clutch: true },
};
