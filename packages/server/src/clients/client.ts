import { DEFAULT_HANDLING, type Handling } from "@wellduel/engine";
import type { Refusal } from "@wellduel/protocol";

/** How a client is reached. Rooms and matches know no socket, only this. */
export interface Connection {
  /** Its limits and bans go by this. */
  readonly address: string;
  readonly roundTripMs: number | null;
  readonly isOpen: boolean;
  /**
   * For what can be sent again later: it is skipped while the client is behind in reading.
   * With `canWait`, another message is coming soon, and the two may share a write.
   */
  send(text: string, canWait?: boolean): void;
  /** For a short reply, which is never skipped. */
  reply(text: string): void;
  close(why: Refusal, code?: number): void;
}

/** Who a client is: what it said in `hello`, and the profile that it has proved. */
export class Client {
  /** Empty until `hello`. */
  name = "";
  profile: string | null = null;
  bot = false;
  quiet = false;
  compact = false;
  echo = false;
  handling: Handling = DEFAULT_HANDLING;

  constructor(
    readonly id: string,
    readonly connection: Connection,
  ) {}

  get hasSaidHello(): boolean {
    return this.name !== "";
  }
}
