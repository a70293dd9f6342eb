import type { Board, Strategy } from "../board/board.ts";
import { type HandlingValues, handlingFrom } from "../board/handling.ts";
import type { Deal } from "../piece/movement.ts";
import type { PracticeOptions } from "../rules/rules.ts";
import { INPUTS, type Input, itemAt, KINDS, type Kind, MOST_SEATS } from "../units.ts";
import type { Position } from "./position.ts";
import type { ResultReason } from "./result.ts";

/**
 * One step of a match. `delta` is the frames since the last entry for that seat, and `deltas` has one for each seat.
 * The passing of time is not logged: a board is advanced when the next entry for it is applied.
 */
export type LogEntry =
  | readonly [type: "press" | "release", seat: number, delta: number, key: Input]
  | readonly [type: "releaseAll", seat: number, delta: number]
  | HandlingEntry
  | readonly [type: "deal", pieces: readonly (readonly [kind: Kind, facing: number])[]]
  | readonly [type: "end", deltas: readonly number[], winner: number | null, reason: ResultReason]
  | DenseEntry
  | SparseEntry
  | RowsEntry
  | PracticeEntry;

type HandlingEntry = readonly [type: "handling", seat: number, delta: number, ...HandlingValues];

export const handlingIn = ([, , , ...values]: HandlingEntry) => handlingFrom(values);

/** Solo and the duel are logged with these, which name every board, so that their replays stay in version 1. */
type DenseEntry =
  /** `masks` has the rows that each seat receives. */
  | readonly [type: "attack", deltas: readonly number[], masks: readonly (readonly number[])[]]
  | readonly [type: "pause", deltas: readonly number[]];

/** A match of many seats is logged with these, which name only the boards that they change. */
type SparseEntry =
  /** `masks` has the rows that arrive: none if all were cancelled or dropped. With no rival left, `victim` is `seat`. */
  | readonly [type: "send", seat: number, delta: number, victim: number, victimDelta: number, masks: readonly number[]]
  | readonly [type: "target", seat: number, delta: number, target: number | null, by: Strategy | "player"]
  | readonly [type: "leave", seat: number, delta: number]
  /** These boards ended on one frame, which every board in play has now passed. */
  | readonly [type: "out", seats: readonly number[], deltas: readonly number[]];

/** Garbage from nobody. It is in the stack at once, or waits as an attack does. `timed` rows are those of a practice's rate. */
type RowsEntry = readonly [type: "rows", seat: number, delta: number, masks: readonly number[], how: RowsArrival];
export const ROWS_ARRIVALS = ["stacked", "waiting", "timed"] as const;
export type RowsArrival = (typeof ROWS_ARRIVALS)[number];

export type PracticeEntry =
  | readonly [type: "position", seat: number, delta: number, position: Position]
  | readonly [type: "options", seat: number, delta: number, options: PracticeOptions, level: number]
  /** `placed` follows each lock, and is what an undo goes back to. For a fault, the trainer logs `takeBack` instead. */
  | readonly [type: "placed" | "takeBack" | "undo" | "redo", seat: number, delta: number];

const PRACTICE_TYPES: readonly LogEntry[0][] = ["position", "options", "placed", "takeBack", "undo", "redo"];

export const isPracticeEntry = (entry: LogEntry): entry is PracticeEntry => PRACTICE_TYPES.includes(entry[0]);

/** The seats that an entry advances, each with its `delta`. A deal advances none. */
export function deltasOf(entry: LogEntry): (readonly [seat: number, delta: number])[] {
  if (entry[0] === "deal") return [];
  if (entry[0] === "attack" || entry[0] === "pause" || entry[0] === "end") return [...entry[1].entries()];
  if (entry[0] === "out") return entry[1].map((seat, index) => [seat, entry[2][index] ?? 0]);
  const own = [entry[1], entry[2]] as const;
  return entry[0] === "send" && entry[3] !== entry[1] ? [own, [entry[3], entry[4]]] : [own];
}

/** All that this log deals a board after its current piece. It is for a board of that match, at any frame. */
export function laterPieces(log: readonly LogEntry[], { pieces, hold, motion }: Board): Deal[] {
  const taken = pieces + Number(hold !== null) + Number(motion.piece !== null);
  const dealt = log.flatMap((entry) => (entry[0] === "deal" ? entry[1] : []));
  return dealt.slice(taken).map(([kind, facing]) => ({ kind, facing }));
}

const SHARED_DELTAS = 32;
const sharedEntries = new Array<LogEntry | undefined>(SHARED_DELTAS * INPUTS.length * MOST_SEATS * 2).fill(undefined);

/** The same few key entries make up most of a log, so all matches share them. Without that, a match's heap nearly triples. */
export function keyEntry(down: boolean, seat: number, delta: number, key: Input): LogEntry {
  const place = ((delta * MOST_SEATS + seat) * INPUTS.length + INPUTS.indexOf(key)) * 2 + Number(down);
  const entry = sharedEntries[place] ?? [down ? "press" : "release", seat, delta, key];
  if (delta < SHARED_DELTAS) sharedEntries[place] = entry;
  return entry;
}

const sharedPieces = KINDS.map((): (readonly [kind: Kind, facing: number])[] => []);

/** All matches share the pieces of these entries too, which would otherwise take 64 bytes each. */
export function dealEntry(deals: readonly Deal[]): LogEntry {
  const pieceOf = ({ kind, facing }: Deal) => {
    const byFacing = itemAt(sharedPieces, KINDS.indexOf(kind));
    byFacing[facing] ??= [kind, facing];
    return byFacing[facing];
  };
  return ["deal", deals.map(pieceOf)];
}
