import { type Board, endBoard } from "./board.ts";
import { riseDueGarbage } from "./garbage.ts";
import { levelOf, rowTicks, TICKS_PER_FRAME } from "./gravity.ts";
import { lock } from "./lock.ts";
import { descend, heldDirection, settle, shift, softDrop } from "./steering.ts";

const NEVER = Number.POSITIVE_INFINITY;

interface Deadline {
  frameOf(board: Board): number;
  run(board: Board): void;
}

/** Those of one frame run in this order, and before that frame's keys. */
const DEADLINES: readonly Deadline[] = [
  { frameOf: ({ rules }) => rules.goal.frames, run: (board) => endBoard(board, "time") },
  {
    frameOf: ({ rules, incoming }) => (rules.garbage.rises === "whenDue" ? (incoming[0]?.dueFrame ?? NEVER) : NEVER),
    run: riseDueGarbage,
  },
  { frameOf: ({ motion }) => motion.repeatFrame ?? NEVER, run: repeatDirection },
  { frameOf: ({ motion }) => Math.ceil((motion.fallTick ?? NEVER) / TICKS_PER_FRAME), run: fall },
  { frameOf: ({ motion }) => motion.softFrame ?? NEVER, run: repeatSoftDrop },
  { frameOf: ({ motion }) => motion.lockFrame ?? NEVER, run: lockByTimer },
];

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
  let next = NEVER;
  if (!board.end) for (const deadline of DEADLINES) next = Math.min(next, deadline.frameOf(board));
  return next;
}

/** Runs every deadline up to and including `frame`. A board never goes back. */
export function advanceTo(board: Board, frame: number): void {
  const target = Math.max(frame, board.frame);
  const level = levelOf(board);
  for (let next = nextDeadline(board); next <= target; next = nextDeadline(board)) {
    board.frame = next;
    DEADLINES.find((deadline) => deadline.frameOf(board) === next)?.run(board);
    settle(board);
    board.revision++;
  }
  board.frame = target;
  // A level that goes by the clock changes with no deadline of its own.
  board.revision += levelOf(board) - level;
}
