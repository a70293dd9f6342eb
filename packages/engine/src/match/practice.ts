import { type Board, copyOf, type Fault, FIRST_MOTION, isStarved } from "../board/board.ts";
import { advanceTo } from "../board/deadlines.ts";
import { restartFall } from "../board/gravity.ts";
import { spawnNext } from "../board/spawn.ts";
import { settle } from "../board/steering.ts";
import type { Deal } from "../piece/movement.ts";
import { practiceRules } from "../rules/rules.ts";
import { FRAMES_PER_SECOND, itemAt } from "../units.ts";
import type { PracticeEntry } from "./log.ts";
import { boardAt } from "./position.ts";

export const MOST_UNDOS = 200;

/** Timed garbage comes in attacks of 1 row, and 1 more for each so many rows a minute, up to `most`. */
const TIMED_ATTACK = { perRow: 15, most: 4 };

interface Snapshot {
  readonly board: Board;
  /** How many pieces had been dealt. Those dealt since follow the board's own. */
  readonly dealtCount: number;
  readonly framesSinceGarbage: number;
}

/** One placement: the board as it began, and as an undo last left it. */
interface Step {
  readonly start: Snapshot;
  left?: Snapshot;
}

/** Starts the piece's timers from now. */
function resume(board: Board): void {
  Object.assign(board.motion, { fallTick: null, lockFrame: null, lowestY: Number.MAX_SAFE_INTEGER });
  if (isStarved(board)) spawnNext(board);
  if (board.motion.piece) restartFall(board);
  settle(board);
  board.revision++;
  advanceTo(board, board.frame);
}

/** The part of a match that applies a practice game's entries. Its time only goes forward, even through an undo. */
export class Practice {
  /** What the trainer last took back, until the next placement, undo, redo or position. */
  fault: Fault | null = null;
  /** How often the board has been replaced, which no client can predict. */
  restores = 0;
  #steps: Step[] = [];
  #index = -1;
  readonly #dealt: Deal[] = [];
  #lastGarbageFrame = 0;
  #noted: Pick<Board, "pieces" | "end"> = { pieces: 0, end: null };

  constructor(private readonly board: Board) {}

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#steps.length - 1;
  }

  /** A piece has locked or the board has been lost, and no entry has said so yet. */
  get isPlacementOver(): boolean {
    return this.board.pieces !== this.#noted.pieces || this.board.end !== this.#noted.end;
  }

  /** The rows of timed garbage that are to be sent now. */
  get timedRowsDue(): number {
    const { rows, gapFrames } = this.#timedAttack;
    return this.board.frame - this.#lastGarbageFrame >= gapFrames ? rows : 0;
  }

  noteDeal(deals: readonly Deal[]): void {
    this.#dealt.push(...deals);
  }

  /** The rate holds however late a board is looked at, but attacks that found no room are not made up for. */
  noteTimedRows(): void {
    const { gapFrames } = this.#timedAttack;
    const dueFrame = this.#lastGarbageFrame + gapFrames;
    this.#lastGarbageFrame = this.board.frame - dueFrame < gapFrames ? dueFrame : this.board.frame;
  }

  apply(entry: PracticeEntry): void {
    const { board } = this;
    if (entry[0] === "options") {
      if (entry[3].garbagePerMinute !== board.rules.practice?.garbagePerMinute) this.#lastGarbageFrame = board.frame;
      board.rules = practiceRules(board.rules, entry[3], entry[4]);
      resume(board);
      return;
    }
    this.fault = entry[0] === "takeBack" ? board.lastFault : null;
    if (entry[0] === "placed") this.#addStep(this.#startOfPlacement());
    if (entry[0] === "position")
      this.#addStep({ board: boardAt(board.rules, entry[3]), dealtCount: this.#dealt.length, framesSinceGarbage: 0 });
    if (entry[0] === "undo") itemAt(this.#steps, this.#index--).left = this.#snapshot();
    if (entry[0] === "redo") this.#index++;
    const { start, left = start } = itemAt(this.#steps, this.#index);
    if (entry[0] !== "placed") this.#restore(entry[0] === "redo" ? left : start);
    // A restored board that is lost at once makes no new step, which an undo could never get past.
    this.#noted = { pieces: board.pieces, end: board.end };
  }

  get #timedAttack(): { rows: number; gapFrames: number } {
    const perMinute = this.board.rules.practice?.garbagePerMinute ?? 0;
    const rows = Math.min(TIMED_ATTACK.most, 1 + Math.floor(perMinute / TIMED_ATTACK.perRow));
    return { rows, gapFrames: Math.round((rows * 60 * FRAMES_PER_SECOND) / perMinute) };
  }

  #addStep(start: Snapshot): void {
    this.#steps = [...this.#steps.slice(Math.max(0, this.#index + 1 - MOST_UNDOS), this.#index + 1), { start }];
    this.#index = this.#steps.length - 1;
  }

  #snapshot(): Snapshot {
    const framesSinceGarbage = this.board.frame - this.#lastGarbageFrame;
    return { board: copyOf(this.board), dealtCount: this.#dealt.length, framesSinceGarbage };
  }

  /** Held keys may have moved the new piece already, so it is put back to appear again. */
  #startOfPlacement(): Snapshot {
    const snapshot = this.#snapshot();
    const { board } = snapshot;
    if (board.motion.piece && board.dealt) {
      board.motion.piece = null;
      board.upcoming = [board.dealt, ...board.upcoming];
    }
    return snapshot;
  }

  /** Every key is then up. The options, the handling and the count of faults stay as they are. */
  #restore({ board: saved, dealtCount, framesSinceGarbage }: Snapshot): void {
    const { board } = this;
    const { rules, frame, revision, finesse, faults, motion } = board;
    const { piece, spin, combo, backToBack, attackRemainder, presses } = saved.motion;
    Object.assign(motion, FIRST_MOTION, { handling: motion.handling });
    Object.assign(motion, { piece, spin, combo, backToBack, attackRemainder, presses });
    Object.assign(board, saved, { rules, frame, revision, finesse, faults, motion, lastFault: null });
    board.upcoming = [...saved.upcoming, ...this.#dealt.slice(dealtCount)];
    board.incoming = saved.incoming.map(({ row, dueFrame }) => ({ row, dueFrame: dueFrame - saved.frame + frame }));
    board.end = saved.end && { ...saved.end, frame };
    this.#lastGarbageFrame = frame - framesSinceGarbage;
    this.restores++;
    resume(board);
  }
}
