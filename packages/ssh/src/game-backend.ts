import type { Analyst, Dial, Platform } from "@wellduel/client-core";

/** The real connection between an in-process client and its player. */
export interface PlayerLink {
  readonly bufferedBytes: number;
  /** Calls back once the player's end has read all that was written before. */
  probe(answered: () => void): void;
  /** Handles a message, in either direction, and charges the time to this player. */
  measure?(step: () => void): void;
}

/** One ssh connection, counted against the game server's limits until it leaves. */
export interface Admission {
  /** The address as the game's limits count it. By default, the socket's own. */
  readonly address?: string;
  /** A profile that this connection makes or links gets `secret`. */
  dial(secret: string | undefined, link: PlayerLink, onFault: (error: unknown) => void): Dial;
  readonly request: Platform["request"];
  /** Only on a private server. */
  readonly tryPassword: ((given: string) => Promise<boolean>) | undefined;
  leave(): void;
}

/** All that the ssh server can reach. It has no other way to the process, its files or its network. */
export interface GameBackend {
  /** The page that invites lead to. */
  readonly url: string;
  /** Throws a refusal when a limit is reached. */
  admit(address: string): Admission;
  /** The settings and the seat that are kept for the key behind a secret. */
  loadRecords(secret: string): Promise<string | null>;
  saveRecords(secret: string, text: string): Promise<void>;
  /** Without one, players are offered no review and no hint. */
  readonly analyst?: Analyst;
  reportFault(error: unknown): void;
}
