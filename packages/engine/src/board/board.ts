import type { Deal, Piece } from "../piece/movement.ts";
import type { Spin } from "../rules/rule-set.ts";
import type { Rules } from "../rules/rules.ts";
import type { Cell, HeldKey, Kind } from "../units.ts";
import { DEFAULT_HANDLING, type Handling } from "./handling.ts";
import { type Stack, stackOf } from "./stack.ts";

export const END_REASONS = ["topout", "goal", "time"] as const;

export interface BoardEnd {
  readonly frame: number;
  readonly reason: (typeof END_REASONS)[number];
}

export interface WaitingRow {
  readonly row: string;
  readonly dueFrame: number;
}

/** What one lock did. */
export interface Lock {
  readonly kind: Kind;
  readonly cells: readonly Cell[];
  /** The heights of the rows that it cleared. */
  readonly cleared: readonly number[];
  readonly spin: Spin;
  readonly backToBack: boolean;
  /** Clearing locks in a row, this one included. */
  readonly combo: number;
  readonly allClear: boolean;
  /** Rows of attack, before any of them cancel. */
  readonly attack: number;
}

/** A board's timers and input state, which are never drawn. With its view, they are enough to keep simulating it. */
export interface Motion {
  piece: Piece | null;
  handling: Handling;
  /** In the order pressed. */
  held: readonly HeldKey[];
  /** When the piece next falls, in ticks: see gravity.ts. */
  fallTick: number | null;
  lockFrame: number | null;
  /** When the held direction next repeats. Null with a direction held means that DAS is charged and ARR is 0. */
  repeatFrame: number | null;
  softFrame: number | null;
  /** A hard drop up to this frame was meant for the piece before. */
  guardFrame: number;
  resetsLeft: number;
  lowestY: number;
  /** What the piece counts as if it locks without moving again. */
  spin: Spin;
  combo: number;
  backToBack: boolean;
  /** Hundredths of a row that the seat's multiplier has left over. */
  attackRemainder: number;
}

export interface Board {
  readonly rules: Rules;
  readonly seat: number;
  readonly motion: Motion;
  frame: number;
  /** Increases whenever the view may have changed, so that an unchanged board needs no comparing. */
  revision: number;
  stack: Stack;
  /** Dealt and not yet played. Longer than the preview, and secret beyond it. */
  upcoming: readonly Deal[];
  hold: Kind | null;
  holdUsed: boolean;
  incoming: readonly WaitingRow[];
  /** Rows of attack that the match has yet to hand to the opponent. */
  outgoing: number;
  pieces: number;
  lines: number;
  score: number;
  attack: number;
  lastLock: Lock | null;
  end: BoardEnd | null;
}

/** An empty board. Its first piece appears when it is dealt one. */
export function createBoard(rules: Rules, seat: number): Board {
  return {
    rules,
    seat,
    motion: {
      piece: null,
      handling: DEFAULT_HANDLING,
      held: [],
      fallTick: null,
      lockFrame: null,
      repeatFrame: null,
      softFrame: null,
      guardFrame: -1,
      resetsLeft: 0,
      lowestY: 0,
      spin: "none",
      combo: 0,
      backToBack: false,
      attackRemainder: 0,
    },
    frame: 0,
    revision: 0,
    stack: stackOf([]),
    upcoming: [],
    hold: null,
    holdUsed: false,
    incoming: [],
    outgoing: 0,
    pieces: 0,
    lines: 0,
    score: 0,
    attack: 0,
    lastLock: null,
    end: null,
  };
}

export function removePiece({ motion }: Board): void {
  motion.piece = null;
  motion.fallTick = null;
  motion.lockFrame = null;
}

export function endBoard(board: Board, reason: BoardEnd["reason"]): void {
  removePiece(board);
  board.end = { frame: board.frame, reason };
}

/** Out of pieces. Only a client's copy gets here, since it knows no more than the preview. */
export function isStarved(board: Board): boolean {
  return board.motion.piece === null && board.end === null;
}
