import { DEFAULT_HANDLING, type Handling } from "@wellduel/engine";
import { canShow, type Game, handling, type Refusal } from "@wellduel/protocol";
import * as z from "zod/mini";
import { hashOf } from "../support/secrets.ts";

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

/** A tournament that a connection watches, with the last room that it was called to and the profile that it entered. */
const watch = z.object({ code: z.string(), calledTo: z.optional(z.string()), enteredAs: z.optional(z.string()) });
export type Watch = z.infer<typeof watch>;

/** All of a `Client` but its connection, as one node of a cluster passes it to another. */
export const clientInfo = z.object({
  id: z.string(),
  name: z.string(),
  profile: z.nullable(z.string()),
  device: z.nullable(z.string()),
  bot: z.boolean(),
  quiet: z.boolean(),
  compact: z.boolean(),
  echo: z.boolean(),
  handling,
  features: z.array(z.string()),
  redirectedTo: z.optional(z.string()),
  watching: z._default(z.array(watch), []),
});
export type ClientInfo = z.infer<typeof clientInfo>;

/** It tells nothing of the secret, and nobody can choose a secret that gives someone else's. */
export const personOfSecret = (secret: string) => hashOf(`person ${secret}`).slice(0, 16);

export const personOfProfile = (profile: string) => profile.slice(0, 20);

const CONNECTION_PREFIX = "connection.";

/** Who a client is: what it said in `hello`, and the profile that it has proved. */
export class Client implements ClientInfo {
  /** Empty until `hello`. */
  name = "";
  profile: string | null = null;
  /** The `person` that follows from the secret of its device. */
  device: string | null = null;
  bot = false;
  quiet = false;
  compact = false;
  echo = false;
  handling: Handling = DEFAULT_HANDLING;
  features: string[] = [];
  /** The node that it was told to connect to, which this one may not be. */
  redirectedTo: string | undefined;
  /** The oldest first. */
  watching: Watch[] = [];

  constructor(
    readonly id: string,
    readonly connection: Connection,
  ) {}

  /** The public id that seats, hosting, removal, muting and the seat queue go by: its device's, its profile's, or its connection's. */
  get person(): string {
    return this.device ?? (this.profile === null ? CONNECTION_PREFIX + this.id : personOfProfile(this.profile));
  }

  /** Every `person` that it could be known as, by dropping its device's secret or its profile's. */
  get aliases(): string[] {
    const ofProfile = this.profile === null ? null : personOfProfile(this.profile);
    return [this.device, ofProfile, CONNECTION_PREFIX + this.id].filter((each) => each !== null);
  }

  canShow(game: Game): boolean {
    return canShow(this.features, game);
  }

  get hasSaidHello(): boolean {
    return this.name !== "";
  }

  get info(): ClientInfo {
    return clientInfo.parse(this);
  }
}

/** Stands for a client that is connected elsewhere, in a check of what it may do here. */
export function absentClient(info: ClientInfo, address: string): Client {
  const connection = { address, isOpen: false, roundTripMs: null, send() {}, reply() {}, close() {} };
  return Object.assign(new Client(info.id, connection), info);
}
