import { advanceTo, type Board, fits, isResting, type Match, piecesWithCells } from "@wellduel/engine";
import type { Placement } from "../search/placements.ts";

/** One piece of a seat, from its appearing to its lock. */
export interface Turn {
  /** As the piece appeared. */
  readonly board: Board;
  /** Just before it locked. */
  readonly lastBoard: Board;
  readonly lockFrame: number;
  /** On the stack of `board`. */
  readonly played: Placement;
  readonly toppedOut: boolean;
}

/** Only `motion` is changed in place, so a copy can share the board's other parts. */
const copyOf = (board: Board): Board => ({ ...board, motion: { ...board.motion } });
const asSeen = (board: Board): Board => ({ ...board, upcoming: board.upcoming.slice(0, board.rules.preview) });

/** Null if it cannot be put on the stack that the player first saw, as when it went into garbage that rose meanwhile. */
function playedOn({ rules, stack }: Board, lastBoard: Board, { lastLock }: Board): Placement | null {
  if (!lastLock) return null;
  const risen = lastBoard.stack.rows.length - stack.rows.length;
  const [piece] = piecesWithCells(
    rules.shapes,
    lastLock.kind,
    lastLock.cells.map(([x, y]) => [x, y - risen]),
  );
  const isThere = piece && fits(rules.shapes, stack.terrain, piece) && isResting(rules.shapes, stack.terrain, piece);
  return isThere ? { piece, spin: lastLock.spin } : null;
}

/** Watches one seat of a match that is being replayed, and keeps its latest turns. */
export class TurnRecorder {
  readonly #turns: Turn[] = [];
  #first: Board | undefined;
  #last: Board | undefined;

  constructor(
    private readonly seat: number,
    private readonly mostTurns: number,
  ) {}

  get turns(): readonly Turn[] {
    return this.#turns.slice(-this.mostTurns);
  }

  get placements(): number {
    return this.#last?.pieces ?? 0;
  }

  /** Call it after each entry of the log. */
  record({ boards }: Match): void {
    const board = boards[this.seat];
    const last = this.#last;
    if (!board || (last && last.revision === board.revision && last.frame === board.frame)) return;
    if (last && last.stack !== board.stack) {
      // Time is not logged, so any number of pieces may have locked by themselves since the last entry.
      const between = copyOf(last);
      while (between.frame < board.frame && !between.end) {
        advanceTo(between, between.frame + 1);
        if (between.revision !== this.#last?.revision) this.#see(copyOf(between));
      }
    }
    this.#see(copyOf(board));
  }

  #see(board: Board): void {
    const [first, last] = [this.#first, this.#last];
    this.#last = board;
    if (first && last && board.pieces === first.pieces + 1) this.#add(first, last, board);
    if (!first || board.pieces !== first.pieces || startsAgain(first, board))
      this.#first = board.motion.piece ? board : undefined;
  }

  #add(first: Board, last: Board, after: Board): void {
    const played = playedOn(first, last, after);
    if (!played) return;
    const toppedOut = after.end?.reason === "topout";
    this.#turns.push({ board: asSeen(first), lastBoard: asSeen(last), lockFrame: after.frame, played, toppedOut });
    if (this.#turns.length >= 2 * this.mostTurns) this.#turns.splice(0, this.mostTurns);
  }
}

/**
 * What changes before any key on a piece's first frame, the player saw with the piece. And with no preview, the first hold
 * brings out a piece that they could not see, so that turn is judged from there.
 */
function startsAgain(first: Board, board: Board): boolean {
  if (!board.motion.piece) return false;
  if (board.frame === first.frame && board.motion.presses === 0) return true;
  return board.rules.preview === 0 && first.hold === null && board.hold !== null;
}
