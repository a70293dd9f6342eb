import type { BoardView } from "@wellduel/engine";
import type { KeyEvent } from "./recording.ts";

/** A board as a client would draw it now. The relay runs no game, so its clients know only the count of locks. */
export type ShownBoard = Pick<BoardView, "pieces"> & Partial<Pick<BoardView, "lines" | "piece">>;

/** Receives one connection's events, for the load generator. */
export interface Listener {
  /** Whether to decode states. Most connections only count them, so that the generator can keep up. */
  readonly isSampled: boolean;
  /** A message of this length has come. */
  bytes(count: number): void;
  /** A message with keys, or a heartbeat, has gone. */
  sent?(): void;
  /** The match has begun. */
  started(): void;
  board(seat: number, board: ShownBoard): void;
  /** The connection has closed. */
  lost?(): void;
}

export interface Seat {
  /** Called on every frame, with the key events that fall on it, and whether the piece moved on it. */
  frame(frame: number, events: readonly KeyEvent[], hasMoved: boolean): void;
}

/** All that any process needs in order to watch a match. */
export interface Invite {
  readonly protocol: "wellduel" | "colyseus";
  readonly url: string;
  readonly code: string;
}

/** One of the servers, in a process of its own, with clients that speak its protocol. */
export interface ServerUnderTest {
  readonly pid: number;
  /** Opens a room for two. It starts by itself. */
  match(
    number: number,
    listeners: readonly [Listener, Listener],
  ): Promise<{ readonly seats: readonly Seat[]; readonly invite?: Invite }>;
  /** 0 is the fastest. */
  paceStep?(): Promise<number>;
  stop(): Promise<unknown>;
}
