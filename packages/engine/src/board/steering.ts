import {
  bottomOf,
  type Deal,
  fits,
  isResting,
  type QuarterTurns,
  slide,
  spawnPosition,
  turn,
} from "../piece/movement.ts";
import { spinOf } from "../piece/spin.ts";
import { type Board, endBoard, type Motion } from "./board.ts";
import { restartFall } from "./gravity.ts";

/** The held direction that was pressed last: -1, 1, or 0 for none. */
export function heldDirection({ held }: Motion): number {
  const key = held.findLast((each) => each !== "soft");
  if (key === undefined) return 0;
  return key === "left" ? -1 : 1;
}

export function spawn(board: Board, deal: Deal): void {
  const { rules, motion, stack } = board;
  const piece = spawnPosition(rules.shapes, deal);
  if (!fits(rules.shapes, stack.terrain, piece)) {
    endBoard(board, "topout");
    return;
  }
  motion.piece = rules.fallsAtSpawn ? slide(rules.shapes, stack.terrain, piece, 0, -1, 1) : piece;
  motion.spin = "none";
  motion.lowestY = Number.MAX_SAFE_INTEGER;
  restartFall(board);
  settle(board);
}

export function spawnNext(board: Board): void {
  const [deal, ...rest] = board.upcoming;
  if (!deal) return;
  board.upcoming = rest;
  spawn(board, deal);
}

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
  if (motion.lockFrame === null && turned.piece.y > motion.piece.y) {
    if (motion.resetsLeft === 0) return;
    motion.resetsLeft--;
  }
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
  const sinking = motion.handling.soft === 0 && motion.held.includes("soft");
  do {
    if (charged !== 0) shift(board, charged, Infinity);
  } while (sinking && softDrop(board, Infinity));

  if (!motion.piece) return;
  const bottom = bottomOf(rules.shapes, motion.piece);
  if (bottom < motion.lowestY) {
    motion.lowestY = bottom;
    motion.resetsLeft = rules.lockDelay?.resets ?? 0;
    motion.lockFrame = null;
  }
  if (!rules.lockDelay) return;
  if (isResting(rules.shapes, board.stack.terrain, motion.piece)) {
    motion.fallTick = null;
    motion.lockFrame ??= board.frame + (motion.resetsLeft > 0 ? rules.lockDelay.frames : 0);
  } else {
    motion.lockFrame = null;
    if (motion.fallTick === null) restartFall(board);
  }
}
