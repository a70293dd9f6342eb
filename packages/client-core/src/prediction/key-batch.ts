import { type ClientMessageOf, MOST_KEYS_IN_A_BATCH } from "@wellduel/protocol";

/** The longest gap between two `keys` messages. The server's board may trail by this much anyway. */
const HEARTBEAT_FRAMES = 6;

export type StampedKey = ClientMessageOf<"keys">["inputs"][number];

/** Collects keys until the next heartbeat. Each carries its frame, so batching saves messages and changes no outcome. */
export class KeyBatch {
  #inputs: StampedKey[] = [];
  #frame = 0;
  #sentFrame = 0;

  constructor(
    private readonly epoch: number,
    private readonly send: (message: ClientMessageOf<"keys">) => void,
  ) {}

  /** The server's board is already this far. */
  confirm(frame: number): void {
    if (this.#inputs.length === 0) this.#sentFrame = Math.max(this.#sentFrame, frame);
  }

  add(input: StampedKey): void {
    this.#frame = input.frame;
    if (this.#inputs.push(input) === MOST_KEYS_IN_A_BATCH) this.flush();
  }

  /** The display has reached this frame. With `isUrgent`, such as for a lock, the server hears of it now. */
  reach(frame: number, isUrgent: boolean): void {
    this.#frame = frame;
    if (frame - this.#sentFrame >= (isUrgent ? 1 : HEARTBEAT_FRAMES)) this.#dispatch();
    else if (isUrgent) this.flush();
  }

  flush(): void {
    if (this.#inputs.length > 0) this.#dispatch();
  }

  #dispatch(): void {
    const inputs = this.#inputs;
    this.#inputs = [];
    this.#sentFrame = this.#frame;
    this.send({ type: "keys", epoch: this.epoch, frame: this.#frame, inputs });
  }
}
