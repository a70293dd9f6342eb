import { type Deal, fits, type Piece, slide, spawnPosition, turn } from "../piece/movement.ts";
import type { Kind } from "../units.ts";
import { type Board, endBoard } from "./board.ts";
import { restartFall } from "./gravity.ts";
import { QUARTER_TURNS, settle } from "./steering.ts";

/** Where the piece appears, after any initial turn. It may not fit there. */
function startOf({ rules, motion, stack }: Board, deal: Deal): Piece {
  const piece = spawnPosition(rules.shapes, deal);
  const key = motion.initialKeys.findLast((each) => each !== "hold");
  return (key && turn(rules.shapes, stack.terrain, piece, QUARTER_TURNS[key])?.piece) ?? piece;
}

/** Null if the piece is blocked, and no clutch lifts it. */
function unblocked(board: Board, start: Piece): Piece | null {
  const { rules, stack, lastLock } = board;
  if (fits(rules.shapes, stack.terrain, start)) return start;
  if (!rules.topOut.clutch || !lastLock?.cleared.length) return null;
  let piece = start;
  while (!fits(rules.shapes, stack.terrain, piece)) piece = { ...piece, y: piece.y + 1 };
  board.lastLock = { ...lastLock, clutch: true };
  return piece;
}

function spawn(board: Board, deal: Deal): void {
  const { rules, motion, stack } = board;
  if (!board.holdUsed && motion.initialKeys.includes("hold")) {
    hold(board, deal.kind);
    return;
  }
  const piece = unblocked(board, startOf(board, deal));
  if (!piece) {
    endBoard(board, "topout");
    return;
  }
  motion.piece = rules.fallsAtSpawn ? slide(rules.shapes, stack.terrain, piece, 0, -1, 1) : piece;
  board.dealt = deal;
  board.steered = 0;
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

/** Puts this kind in the hold, and brings out what was there, or else the next piece. */
export function hold(board: Board, kind: Kind): void {
  const held = board.hold;
  board.hold = kind;
  board.holdUsed = true;
  if (held) spawn(board, { kind: held, facing: 0 });
  else spawnNext(board);
}
