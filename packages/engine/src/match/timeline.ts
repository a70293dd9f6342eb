import type { Board } from "../board/board.ts";
import { advanceTo } from "../board/deadlines.ts";
import { itemAt } from "../units.ts";

/** Only `motion` is changed in place, so a copy can share the board's other parts. */
const copyOf = (board: Board): Board => ({ ...board, motion: { ...board.motion } });

/** One board of a finished match, at any frame and in any order. */
export class Timeline {
  /** The board as the log left it on each frame that has an entry. Between them, it only needs advancing. */
  readonly #snapshots: Board[] = [];

  /** Call it after each entry of the log. */
  record(board: Board): void {
    const last = this.#snapshots.at(-1);
    if (last?.frame === board.frame && last.revision === board.revision) return;
    if (last?.frame === board.frame) this.#snapshots.pop();
    this.#snapshots.push(copyOf(board));
  }

  at(frame: number): Board {
    let [low, high] = [0, this.#snapshots.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (itemAt(this.#snapshots, middle).frame <= frame) low = middle;
      else high = middle - 1;
    }
    const board = copyOf(itemAt(this.#snapshots, low));
    advanceTo(board, Math.min(frame, this.#snapshots.at(-1)?.frame ?? 0));
    return board;
  }
}
