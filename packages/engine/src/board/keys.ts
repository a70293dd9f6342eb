import type { Deal } from "../piece/movement.ts";
import { type HeldKey, type InitialKey, type Input, isHeldKey, type Key } from "../units.ts";
import { type Board, isStarved, removePiece } from "./board.ts";
import { advanceTo } from "./deadlines.ts";
import { countPress } from "./finesse.ts";
import type { Handling } from "./handling.ts";
import { lock } from "./lock.ts";
import {
  cutCharge,
  heldDirection,
  isSoftDropInstant,
  repeatAfter,
  softDropAfter,
  softTicks,
  ticksOf,
  ticksUntilRepeat,
} from "./repeats.ts";
import { hold, spawnNext } from "./spawn.ts";
import { descend, QUARTER_TURNS, rotate, settle, shift, softDrop } from "./steering.ts";

const PRESSES: Readonly<Record<Input, (board: Board) => void>> = {
  left: (board) => pressDirection(board, "left", board.motion.handling.das),
  right: (board) => pressDirection(board, "right", board.motion.handling.das),
  chargedLeft: (board) => pressDirection(board, "left", board.motion.handling.arr),
  chargedRight: (board) => pressDirection(board, "right", board.motion.handling.arr),
  soft: pressSoftDrop,
  hard: hardDrop,
  cw: (board) => rotate(board, QUARTER_TURNS.cw),
  flip: (board) => rotate(board, QUARTER_TURNS.flip),
  ccw: (board) => rotate(board, QUARTER_TURNS.ccw),
  hold: swapHold,
  wallLeft: (board) => shift(board, -1, Infinity),
  wallRight: (board) => shift(board, 1, Infinity),
  floor: (board) => softDrop(board, Infinity),
};

const keyOf = (input: Input): Key => (input === "chargedLeft" ? "left" : input === "chargedRight" ? "right" : input);
const without = <Each extends Key>(keys: readonly Each[], key: Input) => keys.filter((each) => each !== key);

/** Whether this handling keeps the key down, to act on the next piece. */
export function isInitialKey({ initialTurn, initialHold }: Handling, key: Input): key is InitialKey {
  return (key === "hold" ? initialHold : initialTurn && key in QUARTER_TURNS) === true;
}

function pressDirection(board: Board, key: "left" | "right", delayFrames: number): void {
  const { motion } = board;
  const direction = key === "left" ? -1 : 1;
  if (motion.handling.keepCharge && heldDirection(motion) === -direction) motion.keptTicks = ticksUntilRepeat(board);
  motion.held = [...without(motion.held, key), key];
  repeatAfter(board, ticksOf(delayFrames));
  shift(board, direction, 1);
}

function pressSoftDrop(board: Board): void {
  const { motion } = board;
  motion.held = [...without(motion.held, "soft"), "soft"];
  if (!isSoftDropInstant(motion)) softDropAfter(board, softTicks(board));
  if (!softDrop(board, 1) && !board.rules.lockDelay) lock(board);
}

function hardDrop(board: Board): void {
  if (board.frame <= board.motion.guardFrame) return;
  descend(board, Infinity, board.rules.score.hardRow);
  lock(board);
}

function swapHold(board: Board): void {
  const { piece } = board.motion;
  if (!piece || board.holdUsed) return;
  cutCharge(board);
  removePiece(board);
  hold(board, piece.kind);
}

/** Whether the key has any effect. Being marked as held counts as one. */
export function acceptsKey({ end, rules, motion }: Board, key: Input, down: boolean): boolean {
  if (end) return false;
  if (down) return rules.keys.includes(keyOf(key));
  return isHeldKey(key) ? motion.held.includes(key) : motion.initialKeys.some((each) => each === key);
}

/** Applies a press or a release at the board's own frame. */
export function applyKey(board: Board, key: Input, down: boolean): void {
  if (!acceptsKey(board, key, down)) return;
  const { motion } = board;
  if (down) {
    motion.presses++;
    countPress(board, key);
    if (isInitialKey(motion.handling, key)) motion.initialKeys = [...without(motion.initialKeys, key), key];
    PRESSES[key](board);
  } else if (isHeldKey(key)) {
    release(board, key);
  } else {
    motion.initialKeys = without(motion.initialKeys, key);
  }
  settle(board);
  board.revision++;
  // A piece that touches down with no resets left is due to lock on this very frame.
  advanceTo(board, board.frame);
}

function release(board: Board, key: HeldKey): void {
  const { motion } = board;
  const before = heldDirection(motion);
  motion.held = without(motion.held, key);
  if (key === "soft") motion.softFrame = null;
  const after = heldDirection(motion);
  if (after === before) return;
  // By default the other direction takes over with a fresh delay, so that rolling from one tap to the next adds no step.
  if (after === 0) motion.repeatFrame = null;
  else repeatAfter(board, motion.handling.keepCharge ? motion.keptTicks : ticksOf(motion.handling.das));
}

/** In the order pressed, so that an earlier direction never takes over. */
export function releaseAll(board: Board): void {
  for (const key of [...board.motion.initialKeys, ...board.motion.held]) applyKey(board, key, false);
}

/** Releases the keys first: their deadlines were set by the old handling. */
export function setHandling(board: Board, handling: Handling): void {
  releaseAll(board);
  board.motion.handling = handling;
}

export function dealTo(board: Board, deals: readonly Deal[]): void {
  board.upcoming = [...board.upcoming, ...deals];
  if (isStarved(board)) spawnNext(board);
  board.revision++;
}

/** Whether a key stamped with this piece number applies. A press for another piece does not; a release always does. */
export function isMeantFor(board: Board, down: boolean, piece: number): boolean {
  return !down || piece === board.pieces;
}
