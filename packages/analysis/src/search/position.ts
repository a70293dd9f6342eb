import {
  type Board,
  type Deal,
  fits,
  type Kind,
  maskOf,
  type Piece,
  type Rules,
  type Streak,
  spawnPosition,
  type Terrain,
} from "@wellduel/engine";

/** All that a bot is told: what a player sees of their own board. */
export interface SearchPosition {
  readonly rules: Rules;
  readonly rows: readonly string[];
  readonly piece: Piece;
  readonly next: readonly Deal[];
  readonly hold: Kind | null;
  readonly holdUsed: boolean;
  /** Waiting garbage as masks, oldest first. */
  readonly incoming: readonly number[];
  /** For each of those rows, the locks that come before it is due. By default it is due at the first. */
  readonly locksUntilDue?: readonly number[];
  readonly streak: Streak;
  /** Attacks may grow with time. */
  readonly frame?: number;
  /** The last lock cleared a line, which allows a clutch. */
  readonly hasCleared?: boolean;
}

export interface Move {
  /** Swap with the hold first. */
  readonly hold: boolean;
  /** Where the piece is to lock. */
  readonly piece: Piece;
}

export const hasCleared = ({ lastLock }: Board) => lastLock !== null && lastLock.cleared.length > 0;

/** Where a new piece appears, or null if it is blocked. */
export function startOf({ shapes, topOut }: Rules, terrain: Terrain, deal: Deal, afterClear: boolean): Piece | null {
  let piece = spawnPosition(shapes, deal);
  while (!fits(shapes, terrain, piece)) {
    if (!topOut.clutch || !afterClear) return null;
    piece = { ...piece, y: piece.y + 1 };
  }
  return piece;
}

export function searchPositionOf(board: Board, piece: Piece): SearchPosition {
  const { rules, motion } = board;
  return {
    rules,
    rows: board.stack.rows,
    piece,
    next: board.upcoming.slice(0, rules.preview),
    hold: board.hold,
    holdUsed: board.holdUsed,
    incoming: board.incoming.map(({ row }) => maskOf(row)),
    streak: { combo: motion.combo, backToBack: motion.backToBack, chain: board.chain },
    frame: board.frame,
    hasCleared: hasCleared(board),
  };
}
