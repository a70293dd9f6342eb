import {
  advanceTo,
  applyKey,
  type Board,
  type BoardView,
  createBoard,
  dealTo,
  type Handling,
  isSameHandling,
  type Key,
  RULE_SETS,
  rulesFor,
  setHandling,
  viewOf,
} from "@wellduel/engine";
import { createDealer, type Dealer } from "@wellduel/engine/match";
import { FRAME_MS, wholeFrames } from "@wellduel/protocol";
import { memoize } from "./memoize.ts";
import type { Platform } from "./platform.ts";

const cachedView = memoize((board: Board) => [board.revision], viewOf);

/** A local board for trying out keys and handling. Nothing is sent or stored, and it restarts when it is full. */
export class HandlingBoard {
  readonly rules = rulesFor(RULE_SETS.modern, 1);
  readonly #dealer: Dealer;
  #board: Board;
  #startedMs = 0;

  constructor(
    private readonly platform: Pick<Platform, "clock" | "random">,
    private readonly handling: () => Handling,
  ) {
    const draw = (bound: number) => Math.floor(platform.random() * bound);
    this.#dealer = createDealer(this.rules, { pieces: draw, garbage: draw });
    this.#board = this.#newBoard();
    this.tick();
  }

  /** Returns the same object until the board changes. */
  get view(): BoardView {
    return cachedView(this.#board);
  }

  tick(): void {
    if (this.#board.end) this.#board = this.#newBoard();
    const board = this.#board;
    while (board.upcoming.length <= this.rules.preview + 1) dealTo(board, this.#dealer.pieces());
    advanceTo(board, wholeFrames((this.platform.clock.now() - this.#startedMs) / FRAME_MS));
  }

  key(_seat: number, key: Key, down: boolean): void {
    this.tick();
    // A change releases every key.
    if (!isSameHandling(this.#board.motion.handling, this.handling())) setHandling(this.#board, this.handling());
    applyKey(this.#board, key, down);
  }

  wouldLock(_seat: number, key: Key): boolean {
    return key === "hard";
  }

  #newBoard(): Board {
    this.#startedMs = this.platform.clock.now();
    return createBoard(this.rules, 0);
  }
}
