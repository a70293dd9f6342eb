import { type Clock, LIMITS, type Limits } from "@wellduel/protocol";
import { TokenBucket } from "../support/token-bucket.ts";
import { GuessQueue } from "./guess-queue.ts";

/** The server's own bots connect from here. The limit on bots bounds them, so their allowances are set too high to reach. */
export const BOTS_ADDRESS = "bots";
const BOTS_SCALE = 1000;
const PROFILES_PER_SECOND = 1 / 60;

/** An address that may have more connections than usual gets this many times each of its other allowances. */
export const addressScale = (limits: Limits) =>
  Math.max(1, limits.connectionsPerAddress / LIMITS.connectionsPerAddress);

/** What one address may use, over all its connections, past and present. */
export class AddressShare {
  connections = 0;
  readonly guesses: GuessQueue;
  readonly newConnections: TokenBucket;
  readonly messages: TokenBucket;
  readonly requests: TokenBucket;
  readonly newRooms: TokenBucket;
  readonly profiles: TokenBucket;
  readonly storedBytes: TokenBucket;
  readonly freeBytes: TokenBucket;

  /** `scale` multiplies each of the usual allowances, except that of wrong guesses. */
  constructor(
    clock: Clock,
    limits: Limits,
    readonly scale: number,
  ) {
    this.guesses = new GuessQueue(clock, limits.guessesPerAddress);
    this.newConnections = TokenBucket.at(clock, limits.newConnectionsPerAddress, scale);
    this.messages = TokenBucket.at(clock, limits.messagesPerAddress, scale);
    this.requests = TokenBucket.at(clock, limits.requestsPerAddress, scale);
    this.newRooms = TokenBucket.at(clock, limits.newRoomsPerAddress, scale);
    this.profiles = TokenBucket.at(clock, { burst: limits.profilesPerAddress, perSecond: PROFILES_PER_SECOND }, scale);
    this.storedBytes = TokenBucket.at(clock, limits.storedBytesPerAddress, scale);
    this.freeBytes = TokenBucket.at(clock, limits.freeBytesPerAddress, scale);
  }

  /** It has no connections and every allowance is full, so forgetting it changes nothing. */
  get isUnused(): boolean {
    const buckets = Object.values(this).filter((value) => value instanceof TokenBucket);
    return this.connections === 0 && this.guesses.isIdle && buckets.every(({ isFull }) => isFull);
  }
}

/** Every address's share. It remembers up to twice as many addresses as there may be connections. */
export class AddressShares {
  readonly scale: number;
  /** The least recently used come first. */
  readonly #shares = new Map<string, AddressShare>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {
    this.scale = addressScale(limits);
  }

  of(address: string): AddressShare {
    const scale = address === BOTS_ADDRESS ? BOTS_SCALE : this.scale;
    const share = this.#shares.get(address) ?? new AddressShare(this.clock, this.limits, scale);
    this.#shares.delete(address);
    if (this.#shares.size >= 2 * this.limits.connections) this.#forgetSome();
    this.#shares.set(address, share);
    return share;
  }

  /** Frees a quarter of the table, so that the next address does not have to search it again. */
  #forgetSome(): void {
    for (const [address, { isUnused }] of this.#shares) if (isUnused) this.#shares.delete(address);
    for (const [address, { connections }] of this.#shares) {
      if (this.#shares.size <= 1.5 * this.limits.connections) return;
      if (connections === 0) this.#shares.delete(address);
    }
  }
}
