import type { Deal, Piece } from "../piece/movement.ts";
import type { Spin } from "../rules/rule-set.ts";
import type { Rules } from "../rules/rules.ts";
import type { Cell, HeldKey, InitialKey, Key, Kind } from "../units.ts";
import { DEFAULT_HANDLING, type Handling } from "./handling.ts";
import { type Stack, stackOf } from "./stack.ts";
import { EMPTY_TALLY, type Tally } from "./tally.ts";

export const END_REASONS = ["topout", "goal", "time", "left"] as const;

export interface BoardEnd {
  readonly frame: number;
  readonly reason: (typeof END_REASONS)[number];
}

interface WaitingRow {
  readonly row: string;
  readonly dueFrame: number;
  /** The seat that sent it. A client's copy of a board does not know. */
  readonly sender?: number | undefined;
}

export const STRATEGIES = ["even", "random", "attackers", "weakest"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** A board's part in the match as a whole. */
export interface Standing {
  /** The seat that its next attack goes to. */
  readonly target: number | null;
  readonly strategy: Strategy;
  /** The player chose the target, so the strategy picks only once that board is out. */
  readonly isTargetChosen: boolean;
  /** From 1, once it is settled. */
  readonly place: number | null;
  readonly knockouts: number;
  readonly knockedOutBy: number | null;
}

export const FIRST_STANDING: Standing = {
  target: null,
  strategy: "even",
  isTargetChosen: false,
  place: null,
  knockouts: 0,
  knockedOutBy: null,
};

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
  /** Those of them that the end of a chain sent. */
  readonly surge?: number | undefined;
  /** The piece after it was blocked, and was lifted. */
  readonly clutch?: boolean | undefined;
}

/** By kind, by the facing that it is dealt in, and by `finesseIndex`: the shortest keys to the same cells. */
export type FinesseTable = Readonly<Partial<Record<Kind, readonly ReadonlyMap<number, readonly Key[]>[]>>>;

/** A placement that took more keys than the fewest. */
export interface Fault {
  readonly kind: Kind;
  readonly cells: readonly Cell[];
  readonly pressed: number;
  /** `wallLeft` and `wallRight` stand for a held direction. */
  readonly shortest: readonly Key[];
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
  /** A repeat may be due within a frame. These are the ticks by which each is due before its frame. */
  repeatLead: number;
  softLead: number;
  /** With `keepCharge`: the ticks that the earlier of two held directions had left until its next repeat. */
  keptTicks: number;
  /** Those that are down, in the order pressed. Only with the handling that uses them. */
  initialKeys: readonly InitialKey[];
  /** Keys pressed since the last lock. */
  presses: number;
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
  /** Replaced only in practice, when its options change. */
  rules: Rules;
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
  /** Rows of attack that the match has yet to hand to its target. */
  outgoing: number;
  /** Where among those rows a further attack starts. */
  outgoingStarts: readonly number[];
  pieces: number;
  lines: number;
  score: number;
  attack: number;
  /** Keys pressed for the pieces that have locked. */
  keys: number;
  garbageCleared: number;
  /** Difficult clears since the last other clear. */
  chain: number;
  tally: Tally;
  /** Null where finesse is not judged, as on a client's copy, which only shows the server's count. */
  finesse: FinesseTable | null;
  /** The current piece as it appeared. Null if it was set in a pose. */
  dealt: Deal | null;
  /** Presses that moved or rotated it. Null if it will not be judged. */
  steered: number | null;
  /** Keys beyond the fewest. */
  faults: number | undefined;
  /** That of the last lock, if it had one. */
  lastFault: Fault | null;
  lastLock: Lock | null;
  end: BoardEnd | null;
  standing: Standing;
  /** Whose garbage rose here last, and when. */
  lastRise: { readonly sender: number | undefined; readonly frame: number } | null;
}

export const NOTHING: readonly never[] = [];

export const FIRST_MOTION: Readonly<Motion> = {
  piece: null,
  handling: DEFAULT_HANDLING,
  held: NOTHING,
  fallTick: null,
  lockFrame: null,
  repeatFrame: null,
  softFrame: null,
  repeatLead: 0,
  softLead: 0,
  keptTicks: 0,
  initialKeys: NOTHING,
  presses: 0,
  guardFrame: -1,
  resetsLeft: 0,
  lowestY: 0,
  spin: "none",
  combo: 0,
  backToBack: false,
  attackRemainder: 0,
};

/** An empty board. Its first piece appears when it is dealt one. That of a seat that does not play has ended already. */
export function createBoard(rules: Rules, seat: number): Board {
  return {
    rules,
    seat,
    motion: { ...FIRST_MOTION },
    frame: 0,
    revision: 0,
    stack: stackOf([]),
    upcoming: [],
    hold: null,
    holdUsed: false,
    incoming: [],
    outgoing: 0,
    outgoingStarts: NOTHING,
    pieces: 0,
    lines: 0,
    score: 0,
    attack: 0,
    keys: 0,
    garbageCleared: 0,
    chain: 0,
    tally: EMPTY_TALLY,
    finesse: null,
    dealt: null,
    steered: null,
    faults: undefined,
    lastFault: null,
    lastLock: null,
    end: rules.sides[seat] === null ? { frame: 0, reason: "left" } : null,
    standing: FIRST_STANDING,
    lastRise: null,
  };
}

/** Only `motion` is changed in place, so a copy can share the board's other parts. */
export const copyOf = (board: Board): Board => ({ ...board, motion: { ...board.motion } });

export function changeStanding(board: Board, change: Partial<Standing>): void {
  board.standing = { ...board.standing, ...change };
  board.revision++;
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
