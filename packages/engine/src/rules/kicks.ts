import type { Cell } from "../units.ts";
import type { KickTable } from "./rule-set.ts";

const FACINGS = ["0", "R", "2", "L"] as const;
type Facing = (typeof FACINGS)[number];
type Turn = `${Facing}${Facing}`;

/** Reads offsets written like `-1,0 -1,1`, and puts the turn in place first. */
function offsets(text: string): Cell[] {
  const kicks = [...text.matchAll(/(-?\d),(-?\d)/g)].map(([, x, y]): Cell => [Number(x), Number(y)]);
  return [[0, 0], ...kicks];
}

function kickTable(rows: readonly (readonly [turns: readonly Turn[], offsets: string])[]): KickTable {
  return FACINGS.map((from, index) => {
    const reached = [...FACINGS, ...FACINGS].slice(index + 1, index + 4);
    return reached.map((to) => offsets(rows.find(([turns]) => turns.includes(`${from}${to}`))?.[1] ?? ""));
  });
}

/** A table in which every turn tries the same offsets. */
export function sameKicks(text: string): KickTable {
  return FACINGS.map(() => [offsets(text), offsets(text), offsets(text)]);
}

export const NO_KICKS = sameKicks("");

export const SRS_KICKS = kickTable([
  [["0R", "2R"], "-1,0 -1,1 0,-2 -1,-2"],
  [["R0", "R2"], "1,0 1,-1 0,2 1,2"],
  [["0L", "2L"], "1,0 1,1 0,-2 1,-2"],
  [["L0", "L2"], "-1,0 -1,-1 0,2 -1,2"],
  [["02"], "0,1 1,1 -1,1 1,0 -1,0"],
  [["20"], "0,-1 -1,-1 1,-1 -1,0 1,0"],
  [["RL"], "1,0 1,2 1,1 0,2 0,1"],
  [["LR"], "-1,0 -1,2 -1,1 0,2 0,1"],
]);

const I_FLIPS = [
  [["02"], "0,1"],
  [["20"], "0,-1"],
  [["RL"], "1,0"],
  [["LR"], "-1,0"],
] as const;

export const SRS_I_KICKS = kickTable([
  [["0R", "L2"], "-2,0 1,0 -2,-1 1,2"],
  [["R0", "2L"], "2,0 -1,0 2,1 -1,-2"],
  [["R2", "0L"], "-1,0 2,0 -1,2 2,-1"],
  [["2R", "L0"], "1,0 -2,0 1,-2 -2,1"],
  ...I_FLIPS,
]);

/** SRS+, in which the I kicks alike to the left and to the right. */
export const SRS_PLUS_I_KICKS = kickTable([
  [["0R"], "1,0 -2,0 -2,-1 1,2"],
  [["0L"], "-1,0 2,0 2,-1 -1,2"],
  [["R0"], "-1,0 2,0 -1,-2 2,1"],
  [["L0"], "1,0 -2,0 1,-2 -2,1"],
  [["R2"], "-1,0 2,0 -1,2 2,-1"],
  [["L2"], "1,0 -2,0 1,2 -2,-1"],
  [["2R"], "-2,0 1,0 -2,1 1,-2"],
  [["2L"], "2,0 -1,0 2,1 -1,-2"],
  ...I_FLIPS,
]);
