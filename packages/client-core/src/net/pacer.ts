import { type Cancel, type Clock, FRAME_MS, type ServerMessage } from "@wellduel/protocol";

/** The time between two states of a match that is being watched. */
const GAP_MS = 6 * FRAME_MS;

/** A crowd of spectators is sent its states two at a time. This spaces them out again, and keeps messages in order. */
export class Pacer {
  #stateMs = Number.NEGATIVE_INFINITY;
  #held: { readonly message: ServerMessage; readonly cancel: Cancel } | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly deliver: (message: ServerMessage) => void,
  ) {}

  take(message: ServerMessage, isWatching: boolean): void {
    this.flush();
    const isChange = isWatching && message.type === "state" && !message.complete;
    const nowMs = this.clock.now();
    if (isChange && nowMs - this.#stateMs < GAP_MS / 3)
      this.#held = { message, cancel: this.clock.after(GAP_MS, () => this.flush()) };
    else this.deliver(message);
    if (isChange) this.#stateMs = nowMs;
  }

  flush(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = null;
    held.cancel();
    this.deliver(held.message);
  }
}
