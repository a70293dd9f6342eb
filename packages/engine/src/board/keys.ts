import type { Deal } from "../piece/movement.ts";
import { type HeldKey, isHeldKey, type Key } from "../units.ts";
import { type Board, isStarved, removePiece } from "./board.ts";
import { advanceTo } from "./deadlines.ts";
import type { Handling } from "./handling.ts";
import { lock } from "./lock.ts";
import { descend, heldDirection, rotate, settle, shift, softDrop, spawn, spawnNext } from "./steering.ts";

const PRESSES: Readonly<Record<Key, (board: Board) => void>> = {
  left: (board) => pressDirection(board, -1),
  right: (board) => pressDirection(board, 1),
  soft: pressSoftDrop,
  hard: hardDrop,
  cw: (board) => rotate(board, 1),
  flip: (board) => rotate(board, 2),
  ccw: (board) => rotate(board, 3),
  hold: swapHold,
  wallLeft: (board) => shift(board, -1, Infinity),
  wallRight: (board) => shift(board, 1, Infinity),
  floor: (board) => softDrop(board, Infinity),
};

function pressDirection(board: Board, direction: number): void {
  board.motion.repeatFrame = board.frame + board.motion.handling.das;
  shift(board, direction, 1);
}

function pressSoftDrop(board: Board): void {
  const { motion } = board;
  if (motion.handling.soft > 0) motion.softFrame = board.frame + motion.handling.soft;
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
  const held = board.hold;
  board.hold = piece.kind;
  board.holdUsed = true;
  removePiece(board);
  if (held) spawn(board, { kind: held, facing: 0 });
  else spawnNext(board);
}

/** Whether the key has any effect. Being marked as held counts as one. */
export function acceptsKey(board: Board, key: Key, down: boolean): boolean {
  if (board.end) return false;
  return down ? board.rules.keys.includes(key) : isHeldKey(key) && board.motion.held.includes(key);
}

const withoutKey = (held: readonly HeldKey[], key: HeldKey) => held.filter((each) => each !== key);

/** Applies a press or a release at the board's own frame. */
export function applyKey(board: Board, key: Key, down: boolean): void {
  if (!acceptsKey(board, key, down)) return;
  const { motion } = board;
  if (down) {
    if (isHeldKey(key)) motion.held = [...withoutKey(motion.held, key), key];
    PRESSES[key](board);
  } else if (isHeldKey(key)) {
    release(board, key);
  }
  settle(board);
  board.revision++;
  // A piece that touches down with no resets left is due to lock on this very frame.
  advanceTo(board, board.frame);
}

function release({ motion, frame }: Board, key: HeldKey): void {
  const before = heldDirection(motion);
  motion.held = withoutKey(motion.held, key);
  if (key === "soft") motion.softFrame = null;
  const after = heldDirection(motion);
  // The other direction takes over with a fresh delay, so that rolling from one tap to the next adds no step.
  if (after !== before) motion.repeatFrame = after === 0 ? null : frame + motion.handling.das;
}

export function releaseAll(board: Board): void {
  for (const key of board.motion.held) applyKey(board, key, false);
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
