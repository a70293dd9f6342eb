import type { Client } from "../clients/client.ts";

export interface SeatCall {
  readonly room: string;
  /** The seat is taken even if another of its player's connections has it. */
  readonly takesOver: boolean;
}

/** What tournaments need of the other nodes of a cluster. */
export interface Peers {
  /** This node's id. */
  readonly node: string;
  /** Moves the client to its seat on another node, if `isFree` still holds by then. False means to try again later. */
  moveToSeat(client: Client, call: SeatCall, isFree: () => boolean): Promise<boolean>;
  /** Asks a node with capacity to open the tournament's due rooms. Returns whether one will. */
  askToOpenRooms(code: string): Promise<boolean>;
}
