import type { KeyEvent } from "./recording.ts";

/** What the load generator hears of one connection. */
export interface Ears {
  /** Whether to decode what comes. Most connections only count it, to leave the generator time for keeping time. */
  readonly isSampled: boolean;
  bytes(count: number): void;
  /** The match has begun. */
  started(): void;
  /** A seat's counts of locks and of lines, as they have just been told. */
  board(seat: number, pieces: number, lines?: number): void;
}

export interface Seat {
  /** Called on every frame, with the key events that fall on it. */
  frame(frame: number, events: readonly KeyEvent[]): void;
}

/** One of the servers, in a process of its own, with a way to speak to it as its own clients would. */
export interface Contender {
  readonly pid: number;
  /** Opens a room for two. It starts by itself. */
  match(
    number: number,
    ears: readonly [Ears, Ears],
  ): Promise<{ readonly seats: readonly Seat[]; watch(number: number, ears: Ears): Promise<void> }>;
  stop(): Promise<void>;
}
