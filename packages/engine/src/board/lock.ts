import { placementOf } from "../piece/placement.ts";
import { VISIBLE_ROWS } from "../units.ts";
import { type Board, endBoard, removePiece } from "./board.ts";
import { judgeFinesse } from "./finesse.ts";
import { endIfTooTall, launchAttack, riseDueGarbage } from "./garbage.ts";
import { levelOf } from "./gravity.ts";
import { cutCharge } from "./repeats.ts";
import { worthOf } from "./scoring.ts";
import { spawnNext } from "./spawn.ts";
import { place } from "./stack.ts";
import { type Chart, chartUpTo, withClear } from "./tally.ts";

/** A board's attack over time, or its lines where nothing is sent. */
export function chartOf({ tally, rules, attack, lines }: Board, frame: number): Chart {
  return chartUpTo(tally.chart, frame, rules.sendsGarbage ? attack : lines);
}

const hasReachedGoal = ({ rules: { goal }, lines, garbageCleared }: Board) =>
  lines >= (goal.lines ?? Infinity) || garbageCleared >= (goal.garbage ?? Infinity);

/** Locks the piece where it is, and carries on to the next piece or to the board's end. */
export function lock(board: Board): void {
  const { rules, motion, frame } = board;
  const { piece, spin } = motion;
  if (!piece) return;
  const { cells } = placementOf(rules.shapes, piece);
  const { stack, cleared } = place(board.stack, piece.kind, cells);
  const lines = cleared.length;
  const garbage = cleared.filter((y) => board.stack.rows[y]?.includes("G")).length;
  const before = { combo: motion.combo, backToBack: motion.backToBack, chain: board.chain };
  const worth = worthOf(rules, before, { lines, spin, emptied: stack.rows.length === 0, garbage, frame });
  const { backToBack, allClear, surge } = worth;
  const { combo, chain } = worth.streak;
  const chart = lines > 0 ? chartOf(board, frame) : null;

  judgeFinesse(board, piece, cells);
  cutCharge(board);
  removePiece(board);
  board.stack = stack;
  board.score += worth.points * (rules.score.timesLevel ? levelOf(board) : 1);
  board.lines += lines;
  board.garbageCleared += garbage;
  board.pieces++;
  board.keys += motion.presses;
  board.holdUsed = false;
  board.chain = chain;
  motion.presses = 0;
  motion.combo = combo;
  motion.backToBack = worth.streak.backToBack;
  const { attack, cancelled } = launchAttack(board, worth.attacks);
  const lastLock = { kind: piece.kind, cells, cleared, spin, backToBack, combo, allClear, attack };
  board.lastLock = surge > 0 ? { ...lastLock, surge } : lastLock;
  if (chart) board.tally = withClear(board.tally, chart, { lines, spin, allClear, combo, chain, cancelled });

  if (hasReachedGoal(board)) endBoard(board, "goal");
  else if (rules.topOut.lockAboveVisible && cells.every(([, y]) => y >= VISIBLE_ROWS)) endBoard(board, "topout");
  else if (rules.garbage.rises === "onLock" && lines === 0) riseDueGarbage(board);
  else endIfTooTall(board);
  if (!board.end) spawnNext(board);
}
