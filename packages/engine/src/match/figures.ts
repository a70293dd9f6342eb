import { chartOf } from "../board/lock.ts";
import type { Chart, Tally } from "../board/tally.ts";
import { itemAt } from "../units.ts";
import type { Match } from "./match.ts";

/** How one board played, beyond its pieces, lines, attack and score. */
export interface Figures extends Omit<Tally, "chart"> {
  readonly keys: number;
  /** Those of the keys that were beyond the fewest. */
  readonly faults: number;
  /** Rows that reached a rival's queue, and that reached its own. */
  readonly sent: number;
  readonly received: number;
  readonly garbageCleared: number;
  /** Its attack over time, or its lines where nothing is sent. */
  readonly chart: Chart;
}

/** `frames` is how long the match lasted, so that all its charts have the same step. */
export function figuresOf(match: Match, seat: number, frames: number): Figures {
  const board = itemAt(match.boards, seat);
  const { keys, faults = 0, garbageCleared, tally } = board;
  const [sent, received] = [itemAt(match.sent, seat), itemAt(match.received, seat)];
  return { ...tally, keys, faults, sent, received, garbageCleared, chart: chartOf(board, frames) };
}
