import { FRAMES_PER_SECOND, itemAt } from "@wellduel/engine";
import { deltasOf, isPracticeEntry, type LogEntry, type Match } from "@wellduel/engine/match";

/** No real log deals this far ahead of every board, or leaves this much waiting on one. */
const MOST_SPARE_PIECES = 500;
const MOST_WAITING_ROWS = 5000;
/** A deal copies each board's queue. This is 99 boards that fall behind by 4 pieces a second for two hours. */
const MOST_COPIED_PIECES = 1e10;
/** More than a server lets a log hold. */
export const MOST_ROWS = 2_000_000;
/** A held key costs work on every frame. A real board that is left so tops out before this many rows have fallen. */
const MOST_HELD_ROWS = 900;
const MICROSECONDS_PER_SECOND = 1_000_000;

/** Finds entries that no real match has, and that would make a log slow or large to play. */
export class LogCheck {
  #copiedPieces = 0;
  #rows = 0;
  readonly #mostHeldFrames: number;

  constructor(private readonly match: Match) {
    // At least a second a row, which leaves time for the lock delays.
    const rowSeconds = Math.max(MICROSECONDS_PER_SECOND, ...match.rules.rowMicroseconds) / MICROSECONDS_PER_SECOND;
    this.#mostHeldFrames = MOST_HELD_ROWS * rowSeconds * FRAMES_PER_SECOND;
  }

  /** Call it before each entry is applied. */
  allows(entry: LogEntry): boolean {
    const { boards, result } = this.match;
    if (result) return false;
    if (entry[0] === "press" || entry[0] === "release") return this.#mayAdvance(entry[1], entry[2]);
    if (entry[0] === "deal") {
      const spare = boards.filter(({ end }) => !end).map(({ upcoming }) => upcoming.length);
      for (const length of spare) this.#copiedPieces += length;
      return Math.min(...spare) <= MOST_SPARE_PIECES && this.#copiedPieces <= MOST_COPIED_PIECES;
    }
    if (isPracticeEntry(entry) || (entry[0] === "rows" && !this.#isOfDigRace(entry[3]))) return false;
    if (entry[0] === "send") this.#rows += entry[5].length;
    if (entry[0] === "attack") this.#rows += entry[2].flat().length;
    return this.#rows <= MOST_ROWS && deltasOf(entry).every(([seat, delta]) => this.#mayAdvance(seat, delta));
  }

  #isOfDigRace(masks: readonly number[]): boolean {
    this.#rows += masks.length;
    return this.#rows <= (this.match.rules.goal.garbage ?? 0);
  }

  #mayAdvance(seat: number, delta: number): boolean {
    const { incoming, motion, end } = itemAt(this.match.boards, seat);
    return (
      incoming.length <= MOST_WAITING_ROWS &&
      (delta <= this.#mostHeldFrames || motion.held.length === 0 || end !== null)
    );
  }
}
