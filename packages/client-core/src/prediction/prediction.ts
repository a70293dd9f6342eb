import {
  advanceTo,
  applyKey,
  type Board,
  type BoardView,
  BoardViews,
  type Input,
  isMeantFor,
  isStarved,
  itemAt,
  type Rules,
  restoreBoard,
} from "@wellduel/engine";
import { type ClientMessage, type Clock, FRAME_MS, wholeFrames } from "@wellduel/protocol";
import type { ConfirmedState } from "./confirmed-state.ts";
import { KeyBatch, type StampedKey } from "./key-batch.ts";
import { ServerClock } from "./server-clock.ts";

const CATCH_UP_SPEED = 2;
/** Catching up from further behind would use nearly all the lag credit, so a new epoch is requested instead. */
const MOST_CATCH_UP_FRAMES = 100;
/** While prediction waits it stays within its frame, so that it does not jump ahead afterwards. */
const LAST_FRACTION = 0.999;

interface PredictionSetup {
  readonly rules: Rules;
  readonly epoch: number;
  readonly horizonFrames: number;
  readonly clock: Clock;
  send(message: ClientMessage): void;
}

/**
 * One epoch of local echo: the player's own boards as last confirmed, plus the keys that the server has not
 * confirmed yet. It is only for display, and every state from the server replaces it.
 */
export class Prediction {
  /** The frame that is being shown. */
  frame = 0;
  /** Stopped, because it is too far ahead of the server or needs a piece that the server has not revealed. */
  waiting = false;
  readonly batch: KeyBatch;
  readonly #serverClock = new ServerClock();
  #views: BoardViews[] = [];
  #boards: Board[] = [];
  #unconfirmed: StampedKey[] = [];
  #seq = 0;
  /** A new epoch has been asked for, and until it comes nothing moves. */
  #awaitsEpoch = false;
  #confirmedFrame = 0;
  /** How many pieces had locked at the last report to the server. */
  #reportedPieces = 0;
  /** By seat: what was shown then. */
  readonly #reportedViews: (BoardView | undefined)[] = [];
  /** `frame` with its fraction, so that catching up goes at the same speed on any display. */
  #position = 0;
  #advancedMs: number;

  constructor(readonly setup: PredictionSetup) {
    this.batch = new KeyBatch(setup.epoch, setup.send);
    this.#advancedMs = setup.clock.now();
  }

  confirm({ frame, boards, echoes }: ConfirmedState): void {
    this.#serverClock.observe(frame, this.setup.clock.now());
    const [own] = echoes.values();
    if (!own) return;
    this.#confirmedFrame = own.frame;
    this.batch.confirm(own.frame);
    this.frame = Math.max(this.frame, own.frame);
    this.#position = Math.max(this.#position, this.frame);
    this.#unconfirmed = this.#unconfirmed.filter(({ seq }) => seq > own.seq);
    this.#boards = [...echoes].map(([seat, echo]) => restoreBoard(this.setup.rules, itemAt(boards, seat), echo));
    for (const input of this.#unconfirmed) this.#apply(input);
    for (const board of this.#boards) advanceTo(board, this.frame);
    this.#views = [];
    for (const board of this.#boards) this.#views[board.seat] = new BoardViews(board);
  }

  /** Moves the display on to the present, as far as it may go. */
  advance(): void {
    if (this.#awaitsEpoch) return;
    const { clock, horizonFrames } = this.setup;
    const nowMs = clock.now();
    const target = this.#serverClock.at(nowMs);
    const reach = Math.min(target, this.#position + (CATCH_UP_SPEED * (nowMs - this.#advancedMs)) / FRAME_MS);
    const lastSafeFrame = this.#confirmedFrame + horizonFrames - 1;
    while (this.frame < Math.min(wholeFrames(reach), lastSafeFrame) && !this.#boards.some(isStarved)) {
      this.frame++;
      for (const board of this.#boards) advanceTo(board, this.frame);
    }
    this.#advancedMs = nowMs;
    this.#position = Math.max(this.#position, Math.min(reach, this.frame + LAST_FRACTION));
    this.waiting = this.#boards.some(isStarved) || (this.frame >= lastSafeFrame && wholeFrames(target) > this.frame);

    this.#report();
    if (this.waiting && target - this.frame > MOST_CATCH_UP_FRAMES) {
      // The request is sent after every key that was shown, so those still count.
      this.#awaitsEpoch = true;
      this.setup.send({ type: "controls" });
    }
  }

  key(seat: number, key: Input, down: boolean): void {
    this.advance();
    const board = this.board(seat);
    if (!board || (down && this.waiting)) return;
    const input = { seat, key, down, seq: ++this.#seq, frame: this.frame, piece: board.pieces };
    this.#unconfirmed.push(input);
    this.#apply(input);
    this.batch.add(input);
    this.#report();
  }

  board(seat: number): Board | undefined {
    return this.#boards.find((board) => board.seat === seat);
  }

  /** Returns the same object until the board changes. */
  view(seat: number): BoardView | undefined {
    return this.#views[seat]?.current;
  }

  /** A lock is sent at once: the opponent should see it, and the preview needs its next piece. */
  #report(): void {
    const pieces = this.#boards.reduce((sum, board) => sum + board.pieces, 0);
    let hasMoved = false;
    for (const { seat } of this.#boards) {
      const [before, now] = [this.#reportedViews[seat], this.view(seat)];
      // Equal placements are the same object. A hold may bring out the same kind of piece.
      hasMoved ||= now?.piece !== before?.piece || now?.holdUsed !== before?.holdUsed;
      this.#reportedViews[seat] = now;
    }
    this.batch.reach(this.frame, this.waiting || pieces !== this.#reportedPieces, hasMoved);
    this.#reportedPieces = pieces;
  }

  #apply({ seat, key, down, frame, piece }: StampedKey): void {
    const board = this.board(seat);
    if (!board) return;
    advanceTo(board, frame);
    if (isMeantFor(board, down, piece)) applyKey(board, key, down);
  }
}
