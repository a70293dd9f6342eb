import {
  advanceTo,
  applyKey,
  type Board,
  type BoardView,
  createBoard,
  createDealer,
  type Dealer,
  dealTo,
  type Handling,
  type Key,
  RULE_SETS,
  rulesFor,
  setHandling,
  viewOf,
} from "@wellduel/engine";
import { FRAME_MS, wholeFrames } from "@wellduel/protocol";
import type { Platform } from "./platform.ts";

/** A board to feel keys and handling on. Nothing of it is sent or kept, and when it is full it starts again. */
export class PracticeBoard {
  readonly rules = rulesFor(RULE_SETS.modern, 1);
  readonly #dealer: Dealer;
  #board: Board;
  #startedMs = 0;
  #shown: { readonly revision: number; readonly view: BoardView } | null = null;

  constructor(
    private readonly platform: Pick<Platform, "clock" | "random">,
    private readonly handling: () => Handling,
  ) {
    const draw = (bound: number) => Math.floor(platform.random() * bound);
    this.#dealer = createDealer(this.rules, { pieces: draw, garbage: draw });
    this.#board = this.#newBoard();
    this.tick();
  }

  /** The same object for as long as the board stands still. */
  get view(): BoardView {
    const { revision } = this.#board;
    if (this.#shown?.revision !== revision) this.#shown = { revision, view: viewOf(this.#board) };
    return this.#shown.view;
  }

  tick(): void {
    if (this.#board.end) this.#board = this.#newBoard();
    const board = this.#board;
    while (board.upcoming.length <= this.rules.preview + 1) dealTo(board, this.#dealer.pieces());
    advanceTo(board, wholeFrames((this.platform.clock.now() - this.#startedMs) / FRAME_MS));
  }

  key(_seat: number, key: Key, down: boolean): void {
    this.tick();
    setHandling(this.#board, this.handling());
    applyKey(this.#board, key, down);
  }

  wouldLock(_seat: number, key: Key): boolean {
    return key === "hard";
  }

  #newBoard(): Board {
    this.#startedMs = this.platform.clock.now();
    this.#shown = null;
    return createBoard(this.rules, 0);
  }
}
