import { fits } from "../piece/movement.ts";
import { type Board, endBoard, NOTHING } from "./board.ts";
import { raise } from "./stack.ts";

/** Scales each attack by the seat's multiplier, cancels waiting rows with it, and leaves the rest for the target. */
export function launchAttack(board: Board, attacks: readonly number[]): { attack: number; cancelled: number } {
  const { rules, motion } = board;
  const total = { attack: 0, cancelled: 0 };
  board.outgoingStarts = NOTHING;
  for (const rows of attacks) {
    const hundredths = rows * (rules.garbagePercent[board.seat] ?? 100) + motion.attackRemainder;
    const attack = Math.floor(hundredths / 100);
    motion.attackRemainder = hundredths % 100;
    const cancelled = rules.attack.cancels ? Math.min(attack, board.incoming.length) : 0;
    if (cancelled > 0) board.incoming = board.incoming.slice(cancelled);
    if (rules.sendsGarbage && attack > cancelled) {
      if (board.outgoing > 0) board.outgoingStarts = [...board.outgoingStarts, board.outgoing];
      board.outgoing += attack - cancelled;
    }
    total.attack += attack;
    total.cancelled += cancelled;
  }
  board.attack += total.attack;
  return total;
}

/** Rows rise in the order that they came, so none is due before one that is already waiting. */
export function queueGarbage(board: Board, rows: readonly string[], earliestFrame: number, sender?: number): void {
  const dueFrame = Math.max(earliestFrame, board.incoming.at(-1)?.dueFrame ?? 0);
  board.incoming = [...board.incoming, ...rows.map((row) => ({ row, dueFrame, sender }))];
  board.revision++;
}

/** Raises the rows that are due, oldest first, and ends the board if its stack is then too tall. */
export function riseDueGarbage(board: Board): void {
  const { rules, motion } = board;
  const due = board.incoming.filter(({ dueFrame }) => dueFrame <= board.frame);
  const rising = due.slice(0, rules.garbage.mostAtOnce ?? due.length);
  board.incoming = board.incoming.slice(rising.length);
  for (const { row, sender } of rising) {
    board.lastRise = { sender, frame: board.frame };
    board.stack = raise(board.stack, row);
    // One row up is where the piece stood among the cells before, so it fits there.
    if (motion.piece && !fits(rules.shapes, board.stack.terrain, motion.piece)) {
      motion.piece = { ...motion.piece, y: motion.piece.y + 1 };
    }
  }
  endIfTooTall(board);
}

export function endIfTooTall(board: Board): void {
  if (board.stack.rows.length > board.rules.topOut.tallestStack) endBoard(board, "topout");
}
