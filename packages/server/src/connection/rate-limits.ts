import { type ClientMessage, type Clock, type Limits, type Rate, Refusal } from "@wellduel/protocol";
import type { AddressShare } from "./address-shares.ts";
import { TokenBucket } from "./token-bucket.ts";

/** What each message counts as, besides being a message. A `room` is also a request, and a `costly` one is several. */
const COSTS: Readonly<Record<ClientMessage["type"], "none" | "request" | "costly" | "room">> = {
  input: "none",
  keys: "none",
  beat: "none",
  // It only undoes an entry, which was counted.
  leave: "none",
  hello: "request",
  list: "request",
  join: "request",
  watch: "request",
  resume: "request",
  ready: "request",
  pause: "request",
  restart: "request",
  configure: "request",
  controls: "request",
  sync: "request",
  chat: "request",
  line: "request",
  remove: "request",
  removeBot: "request",
  // The database is counted where it is used, since a guest's new name does not need it.
  rename: "request",
  claim: "request",
  link: "request",
  addBot: "costly",
  create: "room",
  queue: "room",
};

/** How fast one connection may send. A small rate is its own; the rest of its limit also comes out of its address's share. */
export class RateLimits {
  readonly #messages: TokenBucket;
  readonly #guaranteedMessages: TokenBucket;
  readonly #requests: TokenBucket;
  readonly #guaranteedRequests: TokenBucket;
  readonly #newRooms: TokenBucket;

  constructor(
    clock: Clock,
    private readonly limits: Limits,
    private readonly share: AddressShare,
  ) {
    this.#messages = new TokenBucket(clock, limits.messageBurst, limits.messagesPerSecond);
    this.#guaranteedMessages = TokenBucket.at(clock, limits.guaranteedMessages);
    this.#requests = TokenBucket.at(clock, limits.requests);
    this.#guaranteedRequests = TokenBucket.at(clock, limits.guaranteedRequests);
    this.#newRooms = TokenBucket.at(clock, limits.newRooms);
  }

  /** Gives whose limit they are over, or null. It throws nothing, so that a flood is cheap to drop. */
  takeMessages(count: number): "connection" | "address" | null {
    if (!this.#messages.take(count)) return "connection";
    return this.#guaranteedMessages.take(count) || this.share.messages.take(count) ? null : "address";
  }

  refusalOfMessages(over: "connection" | "address"): Refusal {
    if (over === "address") return this.#addressTooFast(this.limits.messagesPerAddress);
    return new Refusal("too_fast", { max: this.limits.messagesPerSecond });
  }

  /** This and the next two throw a refusal that names the limit. */
  takeRequest(message: ClientMessage): void {
    const cost = message.type === "queue" && !message.queued ? "request" : COSTS[message.type];
    if (cost === "none") return;
    this.#takeRequests(cost === "costly" ? this.limits.costlyRequest : 1);
    if (cost === "room") this.#takeRoom();
  }

  takeDatabaseUse(): void {
    this.#takeRequests(this.limits.costlyRequest - 1);
  }

  takeAnnouncement(spectators: number): void {
    const { per, most } = this.limits.spectatorsInARequest;
    if (spectators >= per) this.#takeRequests(Math.min(most, Math.floor(spectators / per)));
  }

  #takeRequests(count: number): void {
    const { requests, requestsPerAddress } = this.limits;
    if (!this.#requests.take(count)) throw new Refusal("requests_too_fast", { max: requests.perSecond });
    if (!this.#guaranteedRequests.take(count) && !this.share.requests.take(count))
      throw this.#addressTooFast(requestsPerAddress);
  }

  #takeRoom(): void {
    const { limits, share } = this;
    if (!this.#newRooms.take()) throw new Refusal("rooms_too_fast", { max: limits.newRooms.burst });
    if (!share.newRooms.take())
      throw new Refusal("rooms_too_fast", { max: Math.round(limits.newRoomsPerAddress.burst * share.scale) });
  }

  #addressTooFast({ perSecond }: Rate): Refusal {
    return new Refusal("address_too_fast", { max: Math.round(perSecond * this.share.scale) });
  }
}
