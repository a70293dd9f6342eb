import type { Match } from "@wellduel/engine";
import { MOST_STATES_AT_ONCE, WATCHED_GAP_FRAMES } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Runtime } from "../support/runtime.ts";
import type { EncodedState } from "./encoded-state.ts";
import { Feed } from "./feed.ts";
import type { Overview } from "./overview.ts";

/** From this many spectators, socket writes are a match's main cost. */
const CROWD = 20;
const LARGE_CROWD = 200;
/** A crowd's states are a frame apart for every so many readers, so that one match does not slow the whole server's pace. */
const WRITES_IN_A_FRAME = 500;

/** What the readers of one feed have in common. */
export interface Subscription {
  readonly seats: readonly number[];
  /** They show states no closer together than `WATCHED_GAP_FRAMES`, so more states would only wait there. */
  readonly spacesStates: boolean;
}

/** One feed for all the spectators who have the same subscription. */
export class SpectatorFeed {
  readonly readers = new Set<Client>();
  readonly #feed: Feed;
  #waitingCount = 0;
  /** While a state waits: when another must follow it, changed or not. */
  #nextFrame = Number.POSITIVE_INFINITY;

  constructor(
    match: Match,
    readonly subscription: Subscription,
    private readonly pace: Runtime["pace"],
    /** Of all the match's feeds. A crowd costs no less for following different boards. */
    private readonly spectatorCount: () => number,
    frame: number,
  ) {
    const options = { gapFrames: () => this.#gapFrames, inputs: null, epoch: undefined };
    this.#feed = new Feed(match, subscription.seats, options, frame);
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
    this.#send(state, this.#waitingCount + 1 < this.#statesInAWrite, frame);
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

  get #gapFrames(): number {
    if (this.subscription.spacesStates) return WATCHED_GAP_FRAMES;
    const count = this.spectatorCount();
    const forCrowd = count < CROWD ? 0 : Math.min(Math.ceil(count / WRITES_IN_A_FRAME), WATCHED_GAP_FRAMES);
    return Math.max(forCrowd, this.pace().spectatorFrames);
  }

  /** Each one after the first adds 100 ms of delay. */
  get #statesInAWrite(): number {
    const { size } = this.readers;
    return Math.min(size >= LARGE_CROWD ? MOST_STATES_AT_ONCE : size >= CROWD ? 2 : 1, this.pace().statesInAWrite);
  }

  #send(state: EncodedState | null, canWait: boolean, frame: number): void {
    if (!state) return;
    this.#noteSent(canWait, frame);
    for (const reader of this.readers) state.sendTo(reader, canWait);
  }

  #noteSent(canWait: boolean, frame: number): void {
    this.#waitingCount = canWait ? this.#waitingCount + 1 : 0;
    this.#nextFrame = canWait ? frame + WATCHED_GAP_FRAMES : Number.POSITIVE_INFINITY;
  }
}
