import { FRAMES_PER_SECOND, KEYS } from "../units.ts";
import { NO_KICKS, SRS_I_KICKS, SRS_KICKS } from "./kicks.ts";
import type { RuleSet } from "./rule-set.ts";
import { fourFacings } from "./shapes.ts";

export const modern: RuleSet = {
  shapes: {
    I: { facings: fourFacings("..../####/..../...."), kicks: SRS_I_KICKS },
    O: { facings: fourFacings("##/##"), kicks: NO_KICKS },
    T: { facings: fourFacings(".#./###/..."), kicks: SRS_KICKS },
    S: { facings: fourFacings(".##/##./..."), kicks: SRS_KICKS },
    Z: { facings: fourFacings("##./.##/..."), kicks: SRS_KICKS },
    J: { facings: fourFacings("#../###/..."), kicks: SRS_KICKS },
    L: { facings: fourFacings("..#/###/..."), kicks: SRS_KICKS },
  },
  deal: "bag",
  preview: 5,
  keys: KEYS,
  ghost: true,
  fallsAtSpawn: true,
  // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, written out because engines round powers differently.
  rowMicroseconds: [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
  ],
  levels: {
    solo: { by: "lines", first: 10, every: 10 },
    versus: { by: "frame", first: 120 * FRAMES_PER_SECOND, every: 15 * FRAMES_PER_SECOND },
  },
  lockDelay: { frames: 30, resets: 15, guardFrames: 6 },
  spins: "T",
  score: {
    clears: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
    allClear: 3500,
    timesLevel: true,
    backToBackPercent: 150,
    comboStep: 50,
    softRow: 1,
    hardRow: 2,
  },
  attack: {
    clears: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] },
    allClear: 10,
    backToBack: 1,
    combo: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
    cancels: true,
  },
  garbage: { rows: "oneHole", rises: "onLock", mostAtOnce: 8 },
  topOut: { tallestStack: 40, lockAboveVisible: true },
  soloModes: ["marathon", "sprint", "score", "dig"],
};
