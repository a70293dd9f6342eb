import type { Move, SearchPosition } from "@wellduel/analysis";

/** Whatever chooses moves: a search here, a pool of threads, or another program. */
export interface Thinker {
  /** Replies later, with moves from the best down. A new request makes the last one void. */
  think(position: SearchPosition, reply: (moves: readonly Move[]) => void): void;
}
