import { bottomOf, isResting, type QuarterTurns, slide, turn } from "../piece/movement.ts";
import { spinOf } from "../piece/spin.ts";
import type { Board } from "./board.ts";
import { hasGravity, restartFall } from "./gravity.ts";
import { cutCharge, heldDirection, isSoftDropInstant } from "./repeats.ts";

export const QUARTER_TURNS = { cw: 1, flip: 2, ccw: 3 } as const;

/** Without a lock delay, only kicks that lift the piece take resets. */
const LIFTS_WITHOUT_LOCK_DELAY = 15;

/** Returns whether the piece moved. The caller must call `settle`. */
export function shift(board: Board, direction: number, most: number): boolean {
  const { motion } = board;
  if (!motion.piece) return false;
  const moved = slide(board.rules.shapes, board.stack.terrain, motion.piece, direction, 0, most);
  if (moved === motion.piece) return false;
  motion.piece = moved;
  motion.spin = "none";
  restartLockDelay(board);
  return true;
}

export function rotate(board: Board, quarters: QuarterTurns): void {
  const { rules, motion, stack } = board;
  const turned = motion.piece && turn(rules.shapes, stack.terrain, motion.piece, quarters);
  if (!turned || !motion.piece) return;
  // Kicks could keep a piece in the air for ever, so one that lifts a falling piece takes a reset too.
  if (motion.lockFrame === null && turned.piece.y > motion.piece.y && hasGravity(rules)) {
    if (motion.resetsLeft === 0) return;
    motion.resetsLeft--;
  }
  cutCharge(board);
  motion.piece = turned.piece;
  motion.spin = spinOf(rules, stack.terrain, turned);
  restartLockDelay(board);
}

/** Returns whether the piece moved. The caller must call `settle`. */
export function descend(board: Board, most: number, pointsPerRow: number): boolean {
  const { motion } = board;
  if (!motion.piece) return false;
  const moved = slide(board.rules.shapes, board.stack.terrain, motion.piece, 0, -1, most);
  if (moved === motion.piece) return false;
  board.score += (motion.piece.y - moved.y) * pointsPerRow;
  motion.piece = moved;
  motion.spin = "none";
  return true;
}

/** A soft drop takes the place of gravity's next step, so that the two never add up. */
export function softDrop(board: Board, most: number): boolean {
  const moved = descend(board, most, board.rules.score.softRow);
  if (moved) restartFall(board);
  return moved;
}

function restartLockDelay({ rules, motion, frame }: Board): void {
  if (!rules.lockDelay || motion.lockFrame === null || motion.resetsLeft === 0) return;
  motion.resetsLeft--;
  motion.lockFrame = frame + rules.lockDelay.frames;
}

/** Call it after any movement. It applies held keys whose repeat time is 0, then starts or stops the lock delay. */
export function settle(board: Board): void {
  const { rules, motion } = board;
  const charged = motion.repeatFrame === null ? heldDirection(motion) : 0;
  const sinking = isSoftDropInstant(motion) && motion.held.includes("soft");
  do {
    if (charged !== 0) shift(board, charged, Infinity);
  } while (sinking && softDrop(board, Infinity));

  if (!motion.piece) return;
  const bottom = bottomOf(rules.shapes, motion.piece);
  if (bottom < motion.lowestY) {
    motion.lowestY = bottom;
    motion.resetsLeft = rules.lockDelay?.resets ?? LIFTS_WITHOUT_LOCK_DELAY;
    motion.lockFrame = null;
  }
  if (!rules.lockDelay || !hasGravity(rules)) return;
  if (isResting(rules.shapes, board.stack.terrain, motion.piece)) {
    motion.fallTick = null;
    motion.lockFrame ??= board.frame + (motion.resetsLeft > 0 ? rules.lockDelay.frames : 0);
  } else {
    motion.lockFrame = null;
    if (motion.fallTick === null) restartFall(board);
  }
}
