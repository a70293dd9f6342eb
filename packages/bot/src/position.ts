import { type Board, type Deal, type Kind, maskOf, type Piece, type Rules, type Streak } from "@wellduel/engine";

/** All that a bot is told: what a player sees of their own board. */
export interface Position {
  readonly rules: Rules;
  readonly rows: readonly string[];
  readonly piece: Piece;
  readonly next: readonly Deal[];
  readonly hold: Kind | null;
  readonly holdUsed: boolean;
  /** Waiting garbage as masks, oldest first. */
  readonly incoming: readonly number[];
  readonly streak: Streak;
}

export interface Move {
  /** Swap with the hold first. */
  readonly hold: boolean;
  /** Where the piece is to lock. */
  readonly piece: Piece;
}

/** Whatever chooses moves: a search here, a pool of threads, or another program. */
export interface Thinker {
  /** Replies later, with moves from the best down. A new request makes the last one void. */
  think(position: Position, reply: (moves: readonly Move[]) => void): void;
}

export function positionOf(board: Board, piece: Piece): Position {
  const { rules, motion } = board;
  return {
    rules,
    rows: board.stack.rows,
    piece,
    next: board.upcoming.slice(0, rules.preview),
    hold: board.hold,
    holdUsed: board.holdUsed,
    incoming: board.incoming.map(({ row }) => maskOf(row)),
    streak: { combo: motion.combo, backToBack: motion.backToBack },
  };
}
