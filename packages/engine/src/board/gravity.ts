import { risen } from "../rules/rule-set.ts";
import type { Rules } from "../rules/rules.ts";
import { itemAt } from "../units.ts";
import type { Board } from "./board.ts";

/** Falls are timed in thirds of a microsecond, in which a frame and a row's time are both whole numbers. */
export const TICKS_PER_FRAME = 50_000;
const TICKS_PER_MICROSECOND = 3;
const MILLION = 1_000_000;

export function levelOf(board: Board): number {
  const { progression, startLevel } = board.rules;
  if (!progression) return startLevel;
  const measure = progression.by === "frame" ? (board.end?.frame ?? board.frame) : board[progression.by];
  if (measure < progression.first) return startLevel;
  return startLevel + 1 + Math.floor((measure - progression.first) / progression.every);
}

export function rowMicroseconds(rules: Pick<Rules, "rowMicroseconds">, level: number): number {
  return itemAt(rules.rowMicroseconds, Math.min(level, rules.rowMicroseconds.length) - 1);
}

export function rowTicks(board: Board): number {
  const ofLevel = rowMicroseconds(board.rules, levelOf(board)) * TICKS_PER_MICROSECOND;
  const gained = risen(board.rules.gravityRise, board.frame);
  if (gained === 0) return ofLevel;
  // Speeds add up, and times do not. These are in millionths of a row a frame.
  const speed = Math.floor((MILLION * TICKS_PER_FRAME) / ofLevel) + gained;
  return Math.max(1, Math.floor((MILLION * TICKS_PER_FRAME) / speed));
}

/** Whether a piece falls and locks by itself. */
export const hasGravity = ({ practice }: Rules) => practice?.gravity !== false;

/** Makes the next fall a whole row's time from now. */
export function restartFall(board: Board): void {
  board.motion.fallTick = hasGravity(board.rules) ? board.frame * TICKS_PER_FRAME + rowTicks(board) : null;
}
