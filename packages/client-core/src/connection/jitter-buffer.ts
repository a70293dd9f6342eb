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

/** In a crowded room, spectators are sent several states at once. This spaces them out again, keeping messages in order. */
export class JitterBuffer {
  #stateMs = Number.NEGATIVE_INFINITY;
  readonly #held: ServerMessage[] = [];
  #cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly deliver: (message: ServerMessage) => void,
  ) {}

  take(message: ServerMessage, isWatching: boolean): void {
    const isChange =
      isWatching && message.type === "state" && !message.complete && !message.overview && !message.followed;
    const nowMs = this.clock.now();
    const isBunched = isChange && nowMs - this.#stateMs < GAP_MS / 3 && this.#held.length < MOST_HELD;
    if (isChange) this.#stateMs = nowMs;
    const count = this.#held.push(message);
    if (!isBunched) this.flush();
    else if (count === 1) this.#wait();
  }

  flush(): void {
    this.#cancel?.();
    for (const message of this.#held.splice(0)) this.deliver(message);
  }

  #wait(): void {
    this.#cancel = this.clock.after(GAP_MS, () => {
      const message = this.#held.shift();
      if (this.#held.length > 0) this.#wait();
      if (message) this.deliver(message);
    });
  }
}
