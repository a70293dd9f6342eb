import type { Board } from "@wellduel/engine";
import { slotLines } from "../search/evaluate.ts";
import type { Weights } from "../search/weights.ts";
import type { Line, Play, Reason } from "./finding.ts";
import { cellsCoveredBy, stackAfter, stepsOf, wellOf } from "./surface.ts";

const LEAST_WELL_DEPTH = 3;
/** A hole under more cells than this was not about to be dug out. */
const MOST_HOLE_DEPTH = 3;
const HIGH_ROWS = 12;
const NOTICEABLE_STEPS = 3;
const NOTICEABLE_ROWS = 2;

export interface Comparison {
  readonly board: Board;
  readonly weights: Weights;
  /** The played move with the best that could have followed it, and the better line. */
  readonly played: Line;
  readonly better: Line;
  readonly toppedOut: boolean;
}

type Explanation = (comparison: Comparison) => Reason | false;

const attackOf = (line: Line) => line.reduce((sum, { attack }) => sum + attack, 0);
const isSpinClear = ({ spin, lines }: Play) => spin !== "none" && lines > 0;
const isDifficult = (play: Play) => play.lines === 4 || isSpinClear(play);
const heightAfter = (play: Play) => stackAfter(play).rows.length;
const newHoles = (play: Play) => cellsCoveredBy(play).filter(({ depth }) => depth === 0);
const endsLike = (line: Line, { lines, spin }: Play) => line.some((play) => play.lines === lines && play.spin === spin);

const toppedOut: Explanation = ({ toppedOut }) => toppedOut && { code: "toppedOut" };

const missedAllClear: Explanation = ({ board, played: [played], better: [better] }) =>
  board.rules.attack.allClear !== null &&
  heightAfter(better) === 0 &&
  heightAfter(played) > 0 && { code: "missedAllClear" };

const didNotCancel: Explanation = ({ board: { rules, incoming }, played: [played], better: [better] }) => {
  const rows = Math.min(incoming.length, better.attack) - Math.min(incoming.length, played.attack);
  return rules.attack.cancels && rows >= NOTICEABLE_ROWS && { code: "didNotCancel", rows };
};

/** One that could still be made afterwards was only put off. */
const missedAttack: Explanation = ({ weights, played, better: [better] }) => {
  if (weights.attack === 0 || better.attack <= played[0].attack || endsLike(played, better)) return false;
  if (isSpinClear(better)) return { code: "missedSpin", kind: better.kind, lines: better.lines };
  return better.lines === 4 && { code: "missedFour" };
};

const blockedWell: Explanation = ({ board, played: [played], better: [better] }) => {
  const { x, depth } = wellOf(board.stack.terrain);
  const blocks = (play: Play) => newHoles(play).some((cell) => cell.x === x);
  return depth >= LEAST_WELL_DEPTH && blocks(played) && !blocks(better) && { code: "blockedWell", column: x + 1 };
};

const spoiledSlot: Explanation = ({ board, weights, played: [played], better: [better] }) => {
  const lines = weights.slotDouble > 0 ? slotLines(board.stack.terrain) : 0;
  const keeps = (play: Play) => isSpinClear(play) || slotLines(stackAfter(play).terrain) > 0;
  return lines > 0 && !keeps(played) && keeps(better) && { code: "spoiledSlot", lines };
};

/** The gap in a row of garbage was a hole before the piece came. */
const madeHole: Explanation = ({ board, played: [played], better: [better] }) => {
  const holes = newHoles(played);
  if (holes.length <= newHoles(better).length) return false;
  const gap = holes.find(({ y }) => board.stack.rows[y]?.includes("G"));
  return gap ? { code: "coveredHole", column: gap.x + 1 } : { code: "madeHole", cells: holes.length };
};

const coveredHole: Explanation = ({ played: [played], better: [better] }) => {
  const alsoCovered = cellsCoveredBy(better);
  const [highest] = cellsCoveredBy(played)
    .filter(({ x, depth }) => depth > 0 && depth <= MOST_HOLE_DEPTH && alsoCovered.every((cell) => cell.x !== x))
    .sort((a, b) => b.y - a.y);
  return highest !== undefined && { code: "coveredHole", column: highest.x + 1 };
};

const brokeChain: Explanation = ({ board: { chain }, weights, played: [played], better: [better] }) => {
  const breaks = (play: Play) => play.lines > 0 && !isDifficult(play);
  return weights.backToBack > 0 && chain > 0 && breaks(played) && !breaks(better) && { code: "brokeChain", chain };
};

const stackedHigh: Explanation = ({ board, played, better }) => {
  const heights = { height: heightAfter(played[0]), better: heightAfter(better[0]) };
  const isHigh = heights.height + board.incoming.length >= HIGH_ROWS;
  return isHigh && heights.height > heights.better && { code: "stackedHigh", ...heights };
};

const missedClear: Explanation = ({ played: [played], better: [{ lines }] }) =>
  lines > 0 && played.lines === 0 && { code: "missedClear", lines };

const roughSurface: Explanation = (comparison) => {
  const [steps = 0, better = 0] = [comparison.played, comparison.better].map(([play]) =>
    stepsOf(stackAfter(play).terrain),
  );
  return steps >= better + NOTICEABLE_STEPS && { code: "roughSurface", steps, better };
};

const missedSetup: Explanation = ({ weights, played, better }) => {
  const index = better.findIndex((play) => isDifficult(play) && !endsLike(played, play));
  const goal = better[index];
  if (!goal || weights.attack === 0 || attackOf(better) <= attackOf(played)) return false;
  return { code: "missedSetup", spin: isSpinClear(goal) ? goal.kind : null, lines: goal.lines, pieces: index + 1 };
};

const lostAttack: Explanation = ({ weights, played, better }) => {
  const rows = attackOf(better) - attackOf(played);
  return weights.attack > 0 && rows >= NOTICEABLE_ROWS && { code: "lostAttack", rows, pieces: better.length };
};

/** Several are often true. Those that a player would name first come first. */
const EXPLANATIONS = [
  toppedOut,
  missedAllClear,
  didNotCancel,
  missedAttack,
  blockedWell,
  spoiledSlot,
  madeHole,
  brokeChain,
  coveredHole,
  stackedHigh,
  missedClear,
  roughSurface,
  missedSetup,
  lostAttack,
];

export function reasonFor(comparison: Comparison): Reason {
  for (const explain of EXPLANATIONS) {
    const reason = explain(comparison);
    if (reason) return reason;
  }
  return { code: "poorFit" };
}
