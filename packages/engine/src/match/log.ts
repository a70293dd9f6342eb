import { KEYS, type Key, type Kind } from "../units.ts";
import type { ResultReason } from "./result.ts";

/**
 * One step of a match. `delta` is the frames since the last entry for that seat, and `deltas` has one for each seat.
 * The passing of time is not logged: a board is advanced when the next entry for it is applied.
 */
export type LogEntry =
  | readonly [type: "press" | "release", seat: number, delta: number, key: Key]
  | readonly [type: "releaseAll", seat: number, delta: number]
  | readonly [type: "handling", seat: number, delta: number, das: number, arr: number, soft: number]
  | readonly [type: "deal", pieces: readonly (readonly [kind: Kind, facing: number])[]]
  /** `masks` has the rows that each seat receives. */
  | readonly [type: "attack", deltas: readonly number[], masks: readonly (readonly number[])[]]
  | readonly [type: "pause", deltas: readonly number[]]
  | readonly [type: "end", deltas: readonly number[], winner: number | null, reason: ResultReason];

const SHARED_DELTAS = 32;
const SEATS = 2;
const sharedEntries = new Array<LogEntry | undefined>(SHARED_DELTAS * KEYS.length * SEATS * 2).fill(undefined);

/** The same few key entries make up most of a log, so all matches share them. Without that, a match's heap nearly triples. */
export function keyEntry(down: boolean, seat: number, delta: number, key: Key): LogEntry {
  const place = ((delta * KEYS.length + KEYS.indexOf(key)) * SEATS + seat) * 2 + Number(down);
  const entry = sharedEntries[place] ?? [down ? "press" : "release", seat, delta, key];
  if (delta < SHARED_DELTAS) sharedEntries[place] = entry;
  return entry;
}
