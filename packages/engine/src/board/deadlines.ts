import { type Board, endBoard } from "./board.ts";
import { riseDueGarbage } from "./garbage.ts";
import { levelOf, rowTicks, TICKS_PER_FRAME } from "./gravity.ts";
import { lock } from "./lock.ts";
import { heldDirection, repeatAfter, softDropAfter, softTicks, ticksOf } from "./repeats.ts";
import { descend, settle, shift, softDrop } from "./steering.ts";

const NEVER = Number.POSITIVE_INFINITY;

const garbageFrame = ({ rules, incoming }: Board) =>
  rules.garbage.rises === "whenDue" ? (incoming[0]?.dueFrame ?? NEVER) : NEVER;
const fallFrame = ({ motion }: Board) =>
  motion.fallTick === null ? NEVER : Math.ceil(motion.fallTick / TICKS_PER_FRAME);

/** On one frame, gravity goes first unless the soft drop was due sooner. */
const isSoftDropFirst = ({ motion, frame }: Board) =>
  motion.softFrame === frame && frame * TICKS_PER_FRAME - motion.softLead < (motion.fallTick ?? NEVER);

/** How many repeats fall in this frame, if the first was due `lead` ticks before it. */
const stepsDue = (lead: number, ticks: number) => 1 + Math.floor(lead / ticks);

function repeatDirection(board: Board): void {
  const { motion } = board;
  const ticks = ticksOf(motion.handling.arr);
  motion.repeatFrame = null;
  if (ticks === 0) return;
  const steps = stepsDue(motion.repeatLead, ticks);
  repeatAfter(board, steps * ticks - motion.repeatLead);
  // One at a time, so that an instant soft drop falls into a gap on the way.
  for (let left = steps; shift(board, heldDirection(motion), 1) && left > 1; left--) settle(board);
}

function fall(board: Board): void {
  const { motion, rules } = board;
  if (!descend(board, 1, motion.held.includes("soft") ? rules.score.softRow : 0)) {
    lock(board);
    return;
  }
  motion.fallTick = (motion.fallTick ?? 0) + rowTicks(board);
  if (motion.softFrame !== null) softDropAfter(board, softTicks(board));
}

function repeatSoftDrop(board: Board): void {
  const { softLead } = board.motion;
  const ticks = softTicks(board);
  const steps = stepsDue(softLead, ticks);
  softDropAfter(board, steps * ticks - softLead);
  // One at a time, so that a charged direction slides into a gap on the way.
  for (let left = steps; softDrop(board, 1) && left > 1; left--) settle(board);
}

function lockByTimer(board: Board): void {
  const { motion, rules, frame } = board;
  if (motion.handling.guard !== false) motion.guardFrame = frame + (rules.lockDelay?.guardFrames ?? 0);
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
  else if (frame === fallFrame(board) && !isSoftDropFirst(board)) fall(board);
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
