import type { Board, Cell, Kind, Spin } from "@wellduel/engine";

/** One placement, played or suggested, with all that is needed to draw it. */
export interface Play {
  readonly kind: Kind;
  /** It takes a press of hold. */
  readonly hold: boolean;
  /** The stack that it is placed on, floor first, as in a board's view. */
  readonly rows: readonly string[];
  readonly cells: readonly Cell[];
  readonly spin: Spin;
  readonly lines: number;
  /** Rows of attack, before any of them cancel. */
  readonly attack: number;
}

/** A move, and then the moves that the search would follow it with. It uses only pieces that the player can see. */
export type Line = readonly [Play, ...Play[]];

/** How the played move differs from the better one. Each is true of the two boards. */
export type Reason =
  | { readonly code: "toppedOut" }
  | { readonly code: "missedAllClear" }
  /** So many more waiting rows would have been cancelled. */
  | { readonly code: "didNotCancel"; readonly rows: number }
  | { readonly code: "missedSpin"; readonly kind: Kind; readonly lines: number }
  | { readonly code: "missedFour" }
  /** `column` counts from 1, at the left. */
  | { readonly code: "blockedWell"; readonly column: number }
  /** A slot was ready for a T-spin of so many lines. */
  | { readonly code: "spoiledSlot"; readonly lines: number }
  /** It left so many empty cells under the piece. */
  | { readonly code: "madeHole"; readonly cells: number }
  /** It put more cells over a hole that was there, or over the gap in the top row of garbage. */
  | { readonly code: "coveredHole"; readonly column: number }
  /** It ended back-to-back, after so many difficult clears. */
  | { readonly code: "brokeChain"; readonly chain: number }
  | { readonly code: "missedClear"; readonly lines: number }
  /** The stack's height after each of the two moves. */
  | { readonly code: "stackedHigh"; readonly height: number; readonly better: number }
  /** The steps between neighbouring columns, added up, after each of the two moves. */
  | { readonly code: "roughSurface"; readonly steps: number; readonly better: number }
  /** The better line reaches a spin of this kind, or else a four-line clear, with the last of so many pieces. */
  | { readonly code: "missedSetup"; readonly spin: Kind | null; readonly lines: number; readonly pieces: number }
  /** The better line sends so many more rows within its pieces. */
  | { readonly code: "lostAttack"; readonly rows: number; readonly pieces: number }
  /** None of the above: the pieces in the preview fit the better move's board better. */
  | { readonly code: "poorFit" };

export interface Finding {
  /** Which of the seat's placements it was, from 1. */
  readonly piece: number;
  /** When the piece appeared, and when it locked. */
  readonly frame: number;
  readonly lockFrame: number;
  /** As the piece appeared, with only the pieces that the player saw: for `viewOf` and `positionOf`. */
  readonly board: Board;
  readonly played: Play;
  readonly better: Line;
  /** How much worse the played move was, in rows of attack, to one decimal. */
  readonly cost: number;
  readonly reason: Reason;
}

export interface ReviewProgress {
  /** From 0 to 1. It never falls. */
  readonly done: number;
  readonly isFinished: boolean;
  /** The seat's placements, and how many have been judged. A very long game's first ones are not. */
  readonly placements: number;
  readonly judged: number;
  /** How many were found to be mistakes, listed or not. */
  readonly mistakes: number;
  /** The costliest so far, costliest first. A later list replaces this one. */
  readonly findings: readonly Finding[];
}
