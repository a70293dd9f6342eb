import { placementOf } from "../piece/placement.ts";
import { VISIBLE_ROWS } from "../units.ts";
import { type Board, endBoard, removePiece } from "./board.ts";
import { endIfTooTall, launchAttack, riseDueGarbage } from "./garbage.ts";
import { levelOf } from "./gravity.ts";
import { worthOf } from "./scoring.ts";
import { place } from "./stack.ts";
import { spawnNext } from "./steering.ts";

/** Locks the piece where it is, and carries on to the next piece or to the board's end. */
export function lock(board: Board): void {
  const { rules, motion } = board;
  const { piece, spin } = motion;
  if (!piece) return;
  const { cells } = placementOf(rules.shapes, piece);
  const { stack, cleared } = place(board.stack, piece.kind, cells);
  const worth = worthOf(rules, motion, { lines: cleared.length, spin, emptied: stack.rows.length === 0 });

  removePiece(board);
  board.stack = stack;
  board.score += worth.points * (rules.score.timesLevel ? levelOf(board) : 1);
  board.lines += cleared.length;
  board.pieces++;
  board.holdUsed = false;
  motion.combo = worth.streak.combo;
  motion.backToBack = worth.streak.backToBack;
  const attack = launchAttack(board, worth.attack);
  const { backToBack, allClear } = worth;
  board.lastLock = { kind: piece.kind, cells, cleared, spin, backToBack, combo: motion.combo, allClear, attack };

  if (rules.goal.lines !== null && board.lines >= rules.goal.lines) endBoard(board, "goal");
  else if (rules.topOut.lockAboveVisible && cells.every(([, y]) => y >= VISIBLE_ROWS)) endBoard(board, "topout");
  else if (rules.garbage.rises === "onLock" && cleared.length === 0) riseDueGarbage(board);
  else endIfTooTall(board);
  if (!board.end) spawnNext(board);
}
