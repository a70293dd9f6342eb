import { type ClientMessage, type PracticeAction, type Rate, Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import type { AddressShare } from "./address-shares.ts";
import { GuessLimit } from "./guess-limit.ts";

/** What each message counts as, besides being a message. A `newRoom` is also a request, and a `costly` one is several. */
const COSTS: Readonly<Record<ClientMessage["type"], "none" | "request" | "costly" | "newRoom">> = {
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
  practice: "request",
  configure: "request",
  controls: "request",
  sync: "request",
  chat: "request",
  line: "request",
  remove: "request",
  readmit: "request",
  start: "request",
  team: "request",
  shuffle: "request",
  target: "request",
  follow: "request",
  move: "request",
  host: "request",
  removeBot: "request",
  // The database is counted where it is used, since a guest's new name does not need it.
  rename: "request",
  claim: "request",
  link: "request",
  enterTournament: "request",
  leaveTournament: "request",
  watchTournament: "request",
  startTournament: "request",
  manageTournament: "request",
  tournamentChat: "request",
  addBot: "costly",
  createTournament: "newRoom",
  create: "newRoom",
  queue: "newRoom",
};

const POSITION_CHARACTERS_IN_A_REQUEST = 750;

/** A sender that has this many bursts' worth dropped is not going to slow down. */
const DROPPED_BURSTS = 10;
/** What a connection that is closed for flooding counts as, so that its address cannot flood on with new ones. */
const FLOODER_CONNECTIONS = 100;

export type ExceededLimit = "connection" | "address";

/** How fast one connection may send. A small rate is its own; the rest of its limit also comes out of its address's share. */
export class ClientLimits {
  readonly guesses: GuessLimit;
  readonly #limits: Runtime["limits"];
  readonly #messages: TokenBucket;
  readonly #guaranteedMessages: TokenBucket;
  readonly #requests: TokenBucket;
  readonly #guaranteedRequests: TokenBucket;
  readonly #newRooms: TokenBucket;
  readonly #chatLines: TokenBucket;
  readonly #drops: TokenBucket;
  readonly #warnings: TokenBucket;

  constructor(
    runtime: Runtime<"clock" | "limits">,
    private readonly share: AddressShare,
  ) {
    const { clock, limits } = runtime;
    this.guesses = new GuessLimit(runtime, share.guesses);
    this.#limits = limits;
    this.#messages = new TokenBucket(clock, limits.messageBurst, limits.messagesPerSecond);
    this.#guaranteedMessages = TokenBucket.at(clock, limits.guaranteedMessages);
    this.#requests = TokenBucket.at(clock, limits.requests);
    this.#guaranteedRequests = TokenBucket.at(clock, limits.guaranteedRequests);
    this.#newRooms = TokenBucket.at(clock, limits.newRooms);
    this.#chatLines = new TokenBucket(clock, limits.chatBurst, 1000 / limits.chatGapMs);
    this.#drops = new TokenBucket(clock, limits.messageBurst * DROPPED_BURSTS, limits.messagesPerSecond);
    this.#warnings = new TokenBucket(clock, 1, 1);
  }

  /** Gives whose limit they are over, or null. It throws nothing, so that a flood is cheap to drop. */
  takeMessages(count: number): ExceededLimit | null {
    if (!this.#messages.take(count)) return "connection";
    return this.#guaranteedMessages.take(count) || this.share.messages.take(count) ? null : "address";
  }

  /** Says what to do about a sender whose messages were dropped. It is warned once a second. */
  noteDropped(count: number): "warn" | "close" | null {
    if (this.#drops.take(count)) return this.#warnings.take() ? "warn" : null;
    this.share.newConnections.take(FLOODER_CONNECTIONS);
    return "close";
  }

  refusalOfMessages(exceeded: ExceededLimit): Refusal {
    if (exceeded === "address") return this.#addressTooFast(this.#limits.messagesPerAddress);
    return new Refusal("too_fast", { max: this.#limits.messagesPerSecond });
  }

  /** This and the methods below throw a refusal that names the limit. */
  takeRequest(message: ClientMessage): void {
    const cost = message.type === "queue" && !message.queued ? "request" : COSTS[message.type];
    if (cost === "none") return;
    this.#takeRequests(cost === "costly" ? this.#limits.costlyRequest : 1);
    if (cost === "newRoom") this.#takeRoom();
  }

  takeDatabaseUse(): void {
    this.#takeRequests(this.#limits.costlyRequest - 1);
  }

  /** Half the usual, so that a class behind one address can make profiles and enter a tournament all at once. */
  takeTournamentChange(): void {
    this.#takeRequests(this.#limits.costlyRequest / 2 - 1);
  }

  /** For what the action adds to the journal. A held undo key, or painting a low stack, counts for no more than any request. */
  takePractice(action: PracticeAction): void {
    if (action.kind === "options") this.#takeRequests(this.#limits.costlyRequest / 2 - 1);
    if (action.kind === "position")
      this.#takeRequests(Math.floor(JSON.stringify(action).length / POSITION_CHARACTERS_IN_A_REQUEST));
  }

  /** For a change that is sent to all of a room's spectators. */
  takeBroadcast(spectators: number): void {
    const { per, most } = this.#limits.spectatorsInARequest;
    if (spectators >= per) this.#takeRequests(Math.min(most, Math.floor(spectators / per)));
  }

  /** For a request that has a long `room` or `tournament` message sent to its sender, or to so many clients at once. */
  takeRoomMessages(characters: number, clients = 1): void {
    const { answer, toAll, most } = this.#limits.roomCharactersInARequest;
    const count = Math.max(characters / answer, (characters * clients) / toAll);
    if (characters >= answer) this.#takeRequests(Math.min(most, Math.floor(count)));
  }

  takeChatLine(): void {
    if (!this.#chatLines.take()) throw new Refusal("chat_too_fast");
  }

  /** A new profile and a linked device each take up room on the disk. */
  checkMayAddDevice(): void {
    const max = Math.round(this.#limits.profilesPerAddress * this.share.scale);
    if (this.share.profiles.isEmpty) throw new Refusal("too_many_profiles", { max });
  }

  deviceAdded(): void {
    this.share.profiles.charge(1);
  }

  #takeRequests(count: number): void {
    const { requests, requestsPerAddress } = this.#limits;
    if (!this.#requests.take(count)) throw new Refusal("requests_too_fast", { max: requests.perSecond });
    if (!this.#guaranteedRequests.take(count) && !this.share.requests.take(count))
      throw this.#addressTooFast(requestsPerAddress);
  }

  #takeRoom(): void {
    const { newRooms, newRoomsPerAddress } = this.#limits;
    if (!this.#newRooms.take()) throw new Refusal("rooms_too_fast", { max: newRooms.burst });
    if (!this.share.newRooms.take())
      throw new Refusal("rooms_too_fast", { max: Math.round(newRoomsPerAddress.burst * this.share.scale) });
  }

  #addressTooFast({ perSecond }: Rate): Refusal {
    return new Refusal("address_too_fast", { max: Math.round(perSecond * this.share.scale) });
  }
}
