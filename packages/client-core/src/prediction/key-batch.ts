import { type ClientMessageOf, HEARTBEAT_FRAMES, MOST_KEYS_IN_A_BATCH } from "@wellduel/protocol";

/**
 * A piece may fall or slide on every frame with no key. Such moves are sent early only while the client stays under 30
 * messages a second, after a burst of 30. Any more would come out of what its address shares, as in a classroom.
 */
const ALLOWANCE = { framesForAMessage: 2, burstFrames: 60 };

export type StampedKey = ClientMessageOf<"keys">["inputs"][number];

/** Collects keys until they are due to be sent. Each carries its frame, so batching saves messages and changes no outcome. */
export class KeyBatch {
  /** The fewest frames from one batch to the next that shows a move. The server's `pace` message sets it. */
  moveFrames = HEARTBEAT_FRAMES;
  #inputs: StampedKey[] = [];
  #frame = 0;
  #sentFrame = 0;
  #hasUnsentMove = false;
  /** The frame by which the allowance has covered all that was sent. */
  #coveredFrame = Number.NEGATIVE_INFINITY;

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

  /**
   * The display has reached this frame. With `isUrgent`, such as for a lock, the server hears of it now. With `hasMoved`,
   * the piece is not where it was, and the server hears of it as soon as the pace allows.
   */
  reach(frame: number, isUrgent: boolean, hasMoved = false): void {
    this.#frame = frame;
    this.#hasUnsentMove ||= hasMoved;
    const waitedFrames = frame - this.#sentFrame;
    const isAllowed = this.#inputs.length > 0 || frame >= this.#coveredFrame;
    const isMoveDue = this.#hasUnsentMove && waitedFrames >= this.moveFrames && isAllowed;
    if (isMoveDue || waitedFrames >= (isUrgent ? 1 : HEARTBEAT_FRAMES)) this.#dispatch();
    else if (isUrgent) this.flush();
  }

  flush(): void {
    if (this.#inputs.length > 0) this.#dispatch();
  }

  #dispatch(): void {
    const [inputs, frame] = [this.#inputs, this.#frame];
    this.#inputs = [];
    this.#sentFrame = frame;
    this.#hasUnsentMove = false;
    // The server counts each key of a batch as a message.
    const costFrames = ALLOWANCE.framesForAMessage * (inputs.length || 1);
    this.#coveredFrame = Math.max(this.#coveredFrame, frame - ALLOWANCE.burstFrames) + costFrames;
    this.send({ type: "keys", epoch: this.epoch, frame, inputs });
  }
}
