import {
  type Cancel,
  type Clock,
  FRAME_MS,
  MOST_STATES_AT_ONCE,
  type ServerMessage,
  WATCHED_GAP_FRAMES,
} from "@wellduel/protocol";

const GAP_MS = WATCHED_GAP_FRAMES * FRAME_MS;
/** More than this is a backlog, and is caught up at once. */
const MOST_HELD = MOST_STATES_AT_ONCE - 1;

/** On a busy server, a crowd is sent several states at once. This spaces them out again, keeping messages in order. */
export class JitterBuffer {
  #last = { atMs: Number.NEGATIVE_INFINITY, frame: 0 };
  readonly #held: ServerMessage[] = [];
  #cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly deliver: (message: ServerMessage) => void,
  ) {}

  take(message: ServerMessage, isWatching: boolean): void {
    const isChange =
      isWatching && message.type === "state" && !message.complete && !message.overview && !message.followed;
    const isBunched = isChange && this.#noteArrival(message.frame) && this.#held.length < MOST_HELD;
    const count = this.#held.push(message);
    if (!isBunched) this.flush();
    else if (count === 1) this.#wait();
  }

  flush(): void {
    this.#cancel?.();
    for (const message of this.#held.splice(0)) this.deliver(message);
  }

  /** Returns whether the state came with the one before, though it was made much later. */
  #noteArrival(frame: number): boolean {
    const [before, atMs] = [this.#last, this.clock.now()];
    this.#last = { atMs, frame };
    return atMs - before.atMs < GAP_MS / 3 && frame - before.frame >= WATCHED_GAP_FRAMES;
  }

  #wait(): void {
    this.#cancel = this.clock.after(GAP_MS, () => {
      const message = this.#held.shift();
      if (this.#held.length > 0) this.#wait();
      if (message) this.deliver(message);
    });
  }
}
