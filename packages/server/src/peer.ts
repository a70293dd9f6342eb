import type { Handling } from "@wellduel/engine";
import type { Refusal } from "@wellduel/protocol";

/** A connection, as rooms and matches know it: no socket, only what it asked for and a way to send. */
export interface Peer {
  readonly id: string;
  readonly name: string;
  /** Whose share its rooms, bots and stored matches come out of. */
  readonly address: string;
  readonly profile: string | null;
  readonly bot: boolean;
  readonly quiet: boolean;
  readonly compact: boolean;
  readonly echo: boolean;
  readonly handling: Handling;
  readonly roundTripMs: number | null;
  /** `canWait`: another message is coming soon, and the two may share a write. */
  send(text: string, canWait?: boolean): void;
  /** Another connection has reclaimed its seats, and it is no longer in the room. */
  replaced(): void;
  /** It has been sent away, and is no longer in the room. */
  removed(why: Refusal): void;
}

/** Whoever holds one token: one seat, or both at one keyboard. They outlast a dropped connection. */
export interface Contender {
  readonly seats: readonly number[];
  readonly peer: Peer | null;
}
