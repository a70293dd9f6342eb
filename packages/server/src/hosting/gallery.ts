import type { Match } from "@wellduel/engine";
import type { Peer } from "../peer.ts";
import { type Bulletin, Feed, GAP_FRAMES } from "./feed.ts";

/** With this many spectators, every other state waits for the next and shares its write, which is what they cost. */
export const CROWD = 20;

/** What the spectators of a match are told: one feed, which is kept up only while somebody watches. */
export class Gallery {
  readonly #feed: Feed;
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
    if (frame >= this.#followFrame) this.flush(frame);
    else this.#tell(this.#feed.poll(frame, false), this.spectators.size >= CROWD, frame);
  }

  flush(frame: number): void {
    this.#tell(this.#feed.flush(frame), false, frame);
  }

  /** Sends every spectator a complete state. */
  show(frame: number): void {
    this.#feed.flush(frame);
    this.#followFrame = Number.POSITIVE_INFINITY;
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
    this.#followFrame = canWait ? frame + GAP_FRAMES.spectator : Number.POSITIVE_INFINITY;
    for (const spectator of this.spectators) bulletin.sendTo(spectator, canWait);
  }
}
