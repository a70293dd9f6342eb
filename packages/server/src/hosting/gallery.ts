import type { Match } from "@wellduel/engine";
import { MOST_STATES_AT_ONCE } from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import { type Bulletin, Feed, GAP_FRAMES } from "./feed.ts";

/** Writes are what a crowd costs, so the larger it is, the more states share one. Each state more delays it by 100 ms. */
const statesInAWrite = (spectators: number) => (spectators >= 200 ? MOST_STATES_AT_ONCE : spectators >= 20 ? 2 : 1);

/** What the spectators of a match are told: one feed, which is kept up only while somebody watches. */
export class Gallery {
  readonly #feed: Feed;
  #waitingCount = 0;
  /** While a state waits: when another must follow it, changed or not. */
  #followFrame = Number.POSITIVE_INFINITY;

  constructor(
    match: Match,
    private readonly spectators: ReadonlySet<Peer>,
    frame: number,
  ) {
    this.#feed = new Feed(match, { gapFrames: GAP_FRAMES.spectator, lane: null, epoch: undefined }, frame);
  }

  get dueFrame(): number {
    return this.spectators.size === 0 ? Number.POSITIVE_INFINITY : Math.min(this.#feed.dueFrame, this.#followFrame);
  }

  /** Sends the next state, if one is due. */
  publish(frame: number): void {
    if (frame < this.dueFrame) return;
    const bulletin = frame >= this.#followFrame ? this.#feed.flush(frame) : this.#feed.poll(frame, false);
    this.#tell(bulletin, this.#waitingCount + 1 < statesInAWrite(this.spectators.size), frame);
  }

  flush(frame: number): void {
    this.#tell(this.#feed.flush(frame), false, frame);
  }

  /** Sends every spectator a complete state. */
  show(frame: number): void {
    this.#feed.flush(frame);
    this.#noteSent(false, frame);
    if (this.spectators.size === 0) return;
    const text = this.#feed.complete(frame);
    for (const spectator of this.spectators) spectator.send(text);
  }

  showTo(peer: Peer, frame: number): void {
    const othersWatch = this.spectators.size > Number(this.spectators.has(peer));
    if (!othersWatch) this.#feed.flush(frame);
    peer.send(this.#feed.complete(frame));
  }

  #tell(bulletin: Bulletin | null, canWait: boolean, frame: number): void {
    if (!bulletin) return;
    this.#noteSent(canWait, frame);
    for (const spectator of this.spectators) bulletin.sendTo(spectator, canWait);
  }

  #noteSent(canWait: boolean, frame: number): void {
    this.#waitingCount = canWait ? this.#waitingCount + 1 : 0;
    this.#followFrame = canWait ? frame + GAP_FRAMES.spectator : Number.POSITIVE_INFINITY;
  }
}
