import { type Board, endBoard } from "./board.ts";
import { riseDueGarbage } from "./garbage.ts";
import { levelOf, rowTicks, TICKS_PER_FRAME } from "./gravity.ts";
import { lock } from "./lock.ts";
import { descend, heldDirection, settle, shift, softDrop } from "./steering.ts";

const NEVER = Number.POSITIVE_INFINITY;

const garbageFrame = ({ rules, incoming }: Board) =>
  rules.garbage.rises === "whenDue" ? (incoming[0]?.dueFrame ?? NEVER) : NEVER;
const fallFrame = ({ motion }: Board) =>
  motion.fallTick === null ? NEVER : Math.ceil(motion.fallTick / TICKS_PER_FRAME);

function repeatDirection(board: Board): void {
  const { motion } = board;
  motion.repeatFrame = motion.handling.arr === 0 ? null : board.frame + motion.handling.arr;
  if (motion.repeatFrame !== null) shift(board, heldDirection(motion), 1);
}

function fall(board: Board): void {
  const { motion, rules } = board;
  if (!descend(board, 1, motion.held.includes("soft") ? rules.score.softRow : 0)) {
    lock(board);
    return;
  }
  motion.fallTick = (motion.fallTick ?? 0) + rowTicks(board);
  if (motion.softFrame !== null) motion.softFrame = board.frame + motion.handling.soft;
}

function repeatSoftDrop(board: Board): void {
  board.motion.softFrame = board.frame + board.motion.handling.soft;
  softDrop(board, 1);
}

function lockByTimer(board: Board): void {
  board.motion.guardFrame = board.frame + (board.rules.lockDelay?.guardFrames ?? 0);
  lock(board);
}

/** The next frame on which the board changes by itself. */
export function nextDeadline(board: Board): number {
  if (board.end) return NEVER;
  const { repeatFrame, softFrame, lockFrame } = board.motion;
  const { frames } = board.rules.goal;
  return Math.min(
    frames,
    garbageFrame(board),
    repeatFrame ?? frames,
    fallFrame(board),
    softFrame ?? frames,
    lockFrame ?? frames,
  );
}

/** The deadlines of one frame run in this order, and before that frame's keys. */
function runDeadline(board: Board): void {
  const { frame, motion, rules } = board;
  if (frame === rules.goal.frames) endBoard(board, "time");
  else if (frame === garbageFrame(board)) riseDueGarbage(board);
  else if (frame === motion.repeatFrame) repeatDirection(board);
  else if (frame === fallFrame(board)) fall(board);
  else if (frame === motion.softFrame) repeatSoftDrop(board);
  else lockByTimer(board);
}

/** Runs every deadline up to and including `frame`. A board never goes back. */
export function advanceTo(board: Board, frame: number): void {
  const target = Math.max(frame, board.frame);
  const level = levelOf(board);
  for (let next = nextDeadline(board); next <= target; next = nextDeadline(board)) {
    board.frame = next;
    runDeadline(board);
    settle(board);
    board.revision++;
  }
  board.frame = target;
  // A level that depends on time changes without a deadline.
  board.revision += levelOf(board) - level;
}
