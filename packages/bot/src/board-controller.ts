import { hasCleared, keyPath, type Move, poseOf, type Step, searchPositionOf, startOf } from "@wellduel/analysis";
import {
  type Board,
  bottomOf,
  type Draw,
  FRAMES_PER_SECOND,
  isResting,
  type Key,
  type Piece,
  rowTicks,
  TICKS_PER_FRAME,
} from "@wellduel/engine";
import type { Level } from "./levels.ts";
import type { Thinker } from "./thinker.ts";

/** A slip (a deliberate mistake) plays one of this many next best moves. */
const SLIP_CHOICES = 4;
/** A piece's time is divided into this many slots, one for each key, so that a spectator can follow them. */
const KEYS_IN_A_PIECE = 8;
/** A path that does not exist is slow to rule out, so only this many moves are tried in one frame. */
const TRIES_A_FRAME = 4;
/** A busy process may miss this many frames. */
const SHORT_LOCK_FRAMES = 5;

/** One seat's board and keys. */
interface Controls {
  /** Undefined while there is nothing to steer. */
  board(): Board | undefined;
  tap(key: Key): void;
}

interface Path {
  readonly steps: Step[];
  /** Where the steps start from. Gravity may have moved the piece since. */
  from: number;
}

/** Steers one board at a level's pace: asks for moves, finds the keys for the best that it can reach, and taps them. */
export class BoardController {
  /** The lock count and stack that the last request was about. Rising garbage makes its answer void. */
  #request: { readonly pieces: number; readonly rows: string } | null = null;
  #moves: Move[] | null = null;
  #path: Path | null = null;
  #dropFrame = 0;
  #keyFrame = 0;

  constructor(
    private readonly controls: Controls,
    private readonly thinker: Thinker,
    private readonly level: Omit<Level, "search">,
    private readonly draw: Draw,
  ) {}

  get #pieceFrames(): number {
    return FRAMES_PER_SECOND / this.level.piecesPerSecond;
  }

  /** Call it once a frame. */
  step(): void {
    const board = this.controls.board();
    const piece = board?.motion.piece;
    if (!board || !piece) return;
    if (this.#request?.pieces !== board.pieces || this.#request.rows !== String(board.stack.rows))
      this.#ask(board, piece);
    if (this.#path?.from !== poseOf(piece)) this.#path = this.#findPath(board, piece);
    if (this.#path) this.#steer(board, this.#path);
  }

  #ask(board: Board, piece: Piece): void {
    if (this.#request?.pieces !== board.pieces) {
      // Counted from when the last drop was due, so that rounding and early locks do not change the pace.
      const lateFrames = Math.max(-this.#pieceFrames, Math.min(2, board.frame - this.#dropFrame));
      this.#dropFrame = board.frame + this.#pieceFrames - lateFrames;
    }
    const request = { pieces: board.pieces, rows: String(board.stack.rows) };
    this.#request = request;
    this.#moves = null;
    this.#path = null;
    this.thinker.think(searchPositionOf(board, piece), (moves) => {
      if (this.#request !== request) return;
      const slips = this.draw(100) < this.level.slipPercent;
      const first = slips ? Math.max(0, Math.min(1 + this.draw(SLIP_CHOICES), moves.length - 1)) : 0;
      this.#moves = moves.slice(first);
    });
  }

  /** Takes the first move that can still be reached. */
  #findPath(board: Board, piece: Piece): Path | null {
    const { rules, motion, stack } = board;
    for (const move of this.#moves?.slice(0, TRIES_A_FRAME) ?? []) {
      const swaps = move.hold && !board.holdUsed;
      const start = swaps
        ? startOf(rules, stack.terrain, { kind: move.piece.kind, facing: 0 }, hasCleared(board))
        : piece;
      const steps =
        start && keyPath(rules, stack.terrain, { piece: start, spin: swaps ? "none" : motion.spin }, move.piece);
      if (steps && !swaps) return { steps, from: poseOf(piece) };
      if (steps) {
        // The other piece is steered from the next frame, when it is sure to be known.
        this.controls.tap("hold");
        return null;
      }
      this.#moves?.shift();
    }
    if (this.#moves?.length === 0) this.#ask(board, piece);
    return null;
  }

  #steer(board: Board, path: Path): void {
    const { frame } = board;
    const gapFrames = Math.floor(this.#pieceFrames / KEYS_IN_A_PIECE);
    const neededFrames = path.steps.length * gapFrames;
    const urgent = locksSoonAfterLanding(board) || framesAboveStack(board) <= neededFrames + gapFrames;
    const isDue = frame >= this.#keyFrame && frame + neededFrames >= this.#dropFrame;
    for (const { key, piece } of path.steps.splice(0, urgent ? Infinity : Number(isDue))) {
      this.#tap(key);
      path.from = poseOf(piece);
      this.#keyFrame = frame + gapFrames;
    }
    if (path.steps.length === 0 && frame >= this.#dropFrame) for (const key of dropKeys(board)) this.#tap(key);
  }

  /** A piece that runs out of resets locks early, and the rest of its keys must not go to the next one. */
  #tap(key: Key): void {
    if (this.controls.board()?.pieces === this.#request?.pieces) this.controls.tap(key);
  }
}

/** With a lock delay and no hard drop, a piece that has landed can only be waited for. */
function dropKeys({ rules, motion, stack }: Board): Key[] {
  if (rules.keys.includes("hard")) return ["hard"];
  if (!rules.lockDelay) return ["floor", "soft"];
  return motion.piece && !isResting(rules.shapes, stack.terrain, motion.piece) ? ["floor"] : [];
}

/** Then a tuck or a spin cannot be spread over several frames. */
function locksSoonAfterLanding(board: Board): boolean {
  const { lockDelay } = board.rules;
  return lockDelay ? lockDelay.frames <= SHORT_LOCK_FRAMES : rowTicks(board) <= TICKS_PER_FRAME;
}

/** How long the piece can be left to fall before the stack may be in its way. */
function framesAboveStack(board: Board): number {
  const { rules, motion, stack } = board;
  const rows = motion.piece ? bottomOf(rules.shapes, motion.piece) - stack.rows.length - 2 : 0;
  return (rows * rowTicks(board)) / TICKS_PER_FRAME;
}
