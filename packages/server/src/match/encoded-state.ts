import { type BoardChange, encode, type StateMessage } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";

/** By seat: the boards as the readers have them. */
type Before = readonly Pick<BoardChange, "rows" | "incoming" | "echo">[];

/** One state, written at most once in each form however many read it. */
export class EncodedState {
  #json: string | undefined;
  #compact: string | undefined;

  constructor(
    private readonly state: StateMessage,
    private readonly pack: (state: StateMessage, before: Before) => string,
    private readonly before: Before,
  ) {}

  sendTo(client: Client, canWait?: boolean): void {
    if (client.compact) this.#compact ??= this.pack(this.state, this.before);
    else this.#json ??= encode(this.state);
    client.connection.send((client.compact ? this.#compact : this.#json) ?? "", canWait);
  }
}
