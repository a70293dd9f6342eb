import { type BoardChange, encode, type StateMessage } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";

/** By seat: the boards as the readers have them. */
type Before = readonly Pick<BoardChange, "rows" | "incoming" | "echo">[];

type Pack = (state: StateMessage, before: Before) => string;

/** The compact forms of a kind of state, by the feature that a reader needs for each. */
export interface Packs {
  readonly released: Pack;
  readonly customRules?: Pack;
  readonly practice?: Pack;
}

function encodeWithoutFaults(state: StateMessage): string {
  const hasFaults = state.boards.some(({ faults }) => faults !== undefined);
  return encode(
    hasFaults ? { ...state, boards: state.boards.map((board) => ({ ...board, faults: undefined })) } : state,
  );
}

/** One state, written at most once in each form however many read it. Without packs, it is always JSON. */
export class EncodedState {
  #lastPack: Pack | undefined;
  #lastText = "";
  /** Most states have one reader, or readers of one form, and never need this. */
  #earlier: Map<Pack, string> | undefined;

  constructor(
    private readonly state: StateMessage,
    private readonly packs?: Packs,
    private readonly before: Before = [],
  ) {}

  sendTo(client: Client, canWait?: boolean): void {
    const pack = this.#packFor(client);
    if (pack !== this.#lastPack) {
      if (this.#lastPack)
        this.#earlier = (this.#earlier ?? new Map<Pack, string>()).set(this.#lastPack, this.#lastText);
      this.#lastText = this.#earlier?.get(pack) ?? pack(this.state, this.before);
      this.#lastPack = pack;
    }
    client.connection.send(this.#lastText, canWait);
  }

  #packFor({ compact, features }: Client): Pack {
    const { packs } = this;
    const hasPractice = features.includes("practice");
    if (!compact || !packs) return hasPractice ? encode : encodeWithoutFaults;
    if (packs.practice && hasPractice) return packs.practice;
    return packs.customRules && features.includes("customRules") ? packs.customRules : packs.released;
  }
}
