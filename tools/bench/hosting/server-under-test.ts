import type { KeyEvent } from "./recording.ts";

/** Receives one connection's events, for the load generator. */
export interface Listener {
  /** Whether to decode messages. Most connections only count bytes, so that the generator can keep up. */
  readonly isSampled: boolean;
  bytes(count: number): void;
  /** The match has begun. */
  started(): void;
  /** A seat's counts of locks and of lines, as just received. */
  board(seat: number, pieces: number, lines?: number): void;
}

export interface Seat {
  /** Called on every frame, with the key events that fall on it. */
  frame(frame: number, events: readonly KeyEvent[]): void;
}

/** One of the servers, in a process of its own, with clients that speak its protocol. */
export interface ServerUnderTest {
  readonly pid: number;
  /** Opens a room for two. It starts by itself. */
  match(
    number: number,
    listeners: readonly [Listener, Listener],
  ): Promise<{ readonly seats: readonly Seat[]; watch(number: number, listener: Listener): Promise<void> }>;
  stop(): Promise<unknown>;
}
