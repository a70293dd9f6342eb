import { type BoardChange, encode, type StateMessage } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";

/** By seat: the boards as the readers have them. */
type Before = readonly Pick<BoardChange, "rows" | "incoming" | "echo">[];

type Pack = (state: StateMessage, before: Before) => string;

/** One state, written at most once in each form however many read it. */
export class EncodedState {
  #json: string | undefined;
  #compact: string | undefined;
  #full: string | undefined;

  constructor(
    private readonly state: StateMessage,
    private readonly pack: Pack,
    private readonly before: Before,
    /** For a client with the `customRules` feature, if it has a form of its own. */
    private readonly packFull?: Pack,
  ) {}

  sendTo(client: Client, canWait?: boolean): void {
    client.connection.send(this.#textFor(client), canWait);
  }

  #textFor({ compact, features }: Client): string {
    const { state, before, packFull } = this;
    if (!compact) {
      this.#json ??= encode(state);
      return this.#json;
    }
    if (packFull && features.includes("customRules")) {
      this.#full ??= packFull(state, before);
      return this.#full;
    }
    this.#compact ??= this.pack(state, before);
    return this.#compact;
  }
}
