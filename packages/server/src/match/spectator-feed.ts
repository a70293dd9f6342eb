import type { Match } from "@wellduel/engine";
import { MOST_STATES_AT_ONCE } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import { type EncodedState, Feed, GAP_FRAMES } from "./feed.ts";

/** Socket writes are a crowd's main cost, so a larger crowd gets more states in each write, at 100 ms of delay for each. */
const statesInAWrite = (spectators: number) => (spectators >= 200 ? MOST_STATES_AT_ONCE : spectators >= 20 ? 2 : 1);

/** What the spectators of a match are sent: one feed, which is updated only while somebody watches. */
export class SpectatorFeed {
  readonly #feed: Feed;
  #waitingCount = 0;
  /** While a state waits: when another must follow it, changed or not. */
  #followFrame = Number.POSITIVE_INFINITY;

  constructor(
    match: Match,
    private readonly spectators: ReadonlySet<Client>,
    frame: number,
  ) {
    this.#feed = new Feed(match, { gapFrames: GAP_FRAMES.spectator, inputs: null, epoch: undefined }, frame);
  }

  get dueFrame(): number {
    return this.spectators.size === 0 ? Number.POSITIVE_INFINITY : Math.min(this.#feed.dueFrame, this.#followFrame);
  }

  /** Sends the next state, if one is due. */
  publish(frame: number): void {
    if (frame < this.dueFrame) return;
    const state = frame >= this.#followFrame ? this.#feed.flush(frame) : this.#feed.poll(frame, false);
    this.#send(state, this.#waitingCount + 1 < statesInAWrite(this.spectators.size), frame);
  }

  flush(frame: number): void {
    this.#send(this.#feed.flush(frame), false, frame);
  }

  sendCompleteToAll(frame: number): void {
    this.#feed.flush(frame);
    this.#noteSent(false, frame);
    if (this.spectators.size === 0) return;
    const text = this.#feed.complete(frame);
    for (const spectator of this.spectators) spectator.connection.send(text);
  }

  sendCompleteTo(client: Client, frame: number): void {
    const othersWatch = this.spectators.size > Number(this.spectators.has(client));
    if (!othersWatch) this.#feed.flush(frame);
    client.connection.send(this.#feed.complete(frame));
  }

  #send(state: EncodedState | null, canWait: boolean, frame: number): void {
    if (!state) return;
    this.#noteSent(canWait, frame);
    for (const spectator of this.spectators) state.sendTo(spectator, canWait);
  }

  #noteSent(canWait: boolean, frame: number): void {
    this.#waitingCount = canWait ? this.#waitingCount + 1 : 0;
    this.#followFrame = canWait ? frame + GAP_FRAMES.spectator : Number.POSITIVE_INFINITY;
  }
}
