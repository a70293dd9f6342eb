import type { KeyEvent } from "./recording.ts";

/** What the load generator hears of one connection. */
export interface Listener {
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
export interface ServerUnderTest {
  readonly pid: number;
  /** Opens a room for two. It starts by itself. */
  match(
    number: number,
    listeners: readonly [Listener, Listener],
  ): Promise<{ readonly seats: readonly Seat[]; watch(number: number, listener: Listener): Promise<void> }>;
  stop(): Promise<void>;
}
