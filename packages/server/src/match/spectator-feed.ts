import type { Match } from "@wellduel/engine";
import { MOST_STATES_AT_ONCE } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { EncodedState } from "./encoded-state.ts";
import { Feed, GAP_FRAMES } from "./feed.ts";
import type { Overview } from "./overview.ts";

/** Socket writes are a crowd's main cost, so a larger crowd gets more states in each write, at 100 ms of delay for each. */
const statesInAWrite = (spectators: number) => (spectators >= 200 ? MOST_STATES_AT_ONCE : spectators >= 20 ? 2 : 1);

/** One feed for all the spectators who follow the same boards. */
export class SpectatorFeed {
  readonly readers = new Set<Client>();
  readonly #feed: Feed;
  #waitingCount = 0;
  /** While a state waits: when another must follow it, changed or not. */
  #nextFrame = Number.POSITIVE_INFINITY;

  constructor(match: Match, seats: readonly number[], frame: number) {
    this.#feed = new Feed(match, seats, { gapFrames: GAP_FRAMES.spectator, inputs: null, epoch: undefined }, frame);
  }

  get seats(): readonly number[] {
    return this.#feed.seats;
  }

  get dueFrame(): number {
    return Math.min(this.#feed.dueFrame, this.#nextFrame);
  }

  /** Sends the next state, if one is due. */
  publish(frame: number): void {
    const state = frame >= this.#nextFrame ? this.#feed.flush(frame) : this.#feed.poll(frame, false);
    this.#send(state, this.#waitingCount + 1 < statesInAWrite(this.readers.size), frame);
  }

  flush(frame: number): void {
    this.#send(this.#feed.flush(frame), false, frame);
  }

  sendCompleteToAll(frame: number, overview: Overview | null): void {
    this.#feed.flush(frame);
    this.#noteSent(false, frame);
    const complete = this.#feed.complete(frame, overview);
    for (const reader of this.readers) complete.sendTo(reader);
  }

  sendCompleteTo(client: Client, frame: number, overview: Overview | null): void {
    if (this.readers.size === 1) this.#feed.flush(frame);
    this.#feed.complete(frame, overview).sendTo(client);
  }

  /** For a reader who has just come from another feed, and has the overview already. */
  sendFollowedTo(client: Client, frame: number, seatsBefore: readonly number[]): void {
    this.#feed.followed(frame, seatsBefore).sendTo(client);
  }

  #send(state: EncodedState | null, canWait: boolean, frame: number): void {
    if (!state) return;
    this.#noteSent(canWait, frame);
    for (const reader of this.readers) state.sendTo(reader, canWait);
  }

  #noteSent(canWait: boolean, frame: number): void {
    this.#waitingCount = canWait ? this.#waitingCount + 1 : 0;
    this.#nextFrame = canWait ? frame + GAP_FRAMES.spectator : Number.POSITIVE_INFINITY;
  }
}
