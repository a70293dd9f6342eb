import type { Match } from "@wellduel/engine";
import { MOST_FOLLOWED } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Overview } from "./overview.ts";
import { SpectatorFeed, type Subscription } from "./spectator-feed.ts";

const keyOf = ({ seats, spacesStates }: Subscription) => `${seats} ${spacesStates}`;

/** The first release's clients show a spectator's states 100 ms apart. They ask for compact states, and lack `pace`. */
const spacesStates = ({ compact, features }: Client) => compact && !features.includes("pace");

/** Everyone who watches a match and has no board in it. Those who follow the same boards share a feed. */
export class Audience {
  readonly #feedOf = new Map<Client, SpectatorFeed>();
  /** By the key of their subscription. None is empty. */
  readonly #feeds = new Map<string, SpectatorFeed>();
  /** By seat: the feeds that have that board. */
  readonly #following: (readonly SpectatorFeed[] | undefined)[] = [];

  constructor(
    private readonly match: Match,
    private readonly overview: Overview | null,
    private readonly pace: Runtime["pace"],
  ) {}

  get clients(): Iterable<Client> {
    return this.#feedOf.keys();
  }

  get dueFrame(): number {
    let dueFrame = Number.POSITIVE_INFINITY;
    if (this.#feeds.size > 0) for (const feed of this.#feeds.values()) dueFrame = Math.min(dueFrame, feed.dueFrame);
    return dueFrame;
  }

  /** Until it says otherwise, it follows the first two boards. */
  add(client: Client, frame: number): SpectatorFeed {
    const firstSeats = this.match.standings.playing.slice(0, MOST_FOLLOWED).map(({ seat }) => seat);
    return this.#feedOf.get(client) ?? this.#join(client, firstSeats, frame);
  }

  remove(client: Client): void {
    const feed = this.#feedOf.get(client);
    this.#feedOf.delete(client);
    if (!feed?.readers.delete(client) || feed.readers.size > 0) return;
    this.#feeds.delete(keyOf(feed.subscription));
    for (const seat of feed.seats) this.#following[seat] = this.#following[seat]?.filter((each) => each !== feed);
  }

  follow(client: Client, seats: readonly number[], frame: number): void {
    const before = this.#feedOf.get(client)?.seats ?? [];
    this.remove(client);
    this.#join(client, seats, frame).sendFollowedTo(client, frame, before);
  }

  publish(frame: number): void {
    for (const feed of this.#feeds.values()) feed.publish(frame);
  }

  publishFor(seat: number, frame: number): void {
    for (const feed of this.#following[seat] ?? []) feed.publish(frame);
  }

  flush(frame: number): void {
    for (const feed of this.#feeds.values()) feed.flush(frame);
  }

  sendCompleteToAll(frame: number): void {
    for (const feed of this.#feeds.values()) feed.sendCompleteToAll(frame, this.overview);
  }

  sendCompleteTo(client: Client, frame: number): void {
    this.add(client, frame).sendCompleteTo(client, frame, this.overview);
  }

  #join(client: Client, seats: readonly number[], frame: number): SpectatorFeed {
    const subscription = { seats, spacesStates: spacesStates(client) };
    const feed =
      this.#feeds.get(keyOf(subscription)) ??
      new SpectatorFeed(this.match, subscription, this.pace, () => this.#feedOf.size, frame);
    if (feed.readers.size === 0)
      for (const seat of seats) this.#following[seat] = [...(this.#following[seat] ?? []), feed];
    this.#feeds.set(keyOf(subscription), feed);
    this.#feedOf.set(client, feed);
    feed.readers.add(client);
    return feed;
  }
}
