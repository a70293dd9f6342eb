import { Refusal } from "@wellduel/protocol";
import type { Services } from "../services.ts";
import { TokenBucket } from "./token-bucket.ts";

const ADDRESS_GUESSES_PER_SECOND = 1;

/** One connection's place at the gate. */
export interface Pass {
  /** Wrong codes and tokens, shared by all of an address's connections, past and present. */
  readonly guesses: TokenBucket;
  /** New profiles, shared likewise. */
  readonly profiles: TokenBucket;
  surrender(): void;
}

/** Counts connections, in all and for each address. */
export class Gate {
  readonly #addresses = new Map<string, { connections: number } & Omit<Pass, "surrender">>();
  #connections = 0;

  constructor(private readonly services: Services) {}

  admit(address: string): Pass {
    const { clock, limits } = this.services;
    if (this.services.banned.has(address)) throw new Refusal("banned");
    if (this.#connections >= limits.connections) throw new Refusal("too_many_connections", { max: limits.connections });
    const entry = this.#addresses.get(address) ?? {
      connections: 0,
      guesses: new TokenBucket(clock, limits.guessesPerAddress, ADDRESS_GUESSES_PER_SECOND),
      profiles: new TokenBucket(clock, limits.profilesPerAddress, 1 / 60),
    };
    if (entry.connections >= limits.connectionsPerAddress) {
      throw new Refusal("too_many_from_address", { max: limits.connectionsPerAddress });
    }
    if (this.#addresses.size >= 2 * limits.connections) this.#forgetAbsent();
    this.#addresses.set(address, entry);
    entry.connections++;
    this.#connections++;
    return {
      guesses: entry.guesses,
      profiles: entry.profiles,
      surrender: () => {
        this.#connections--;
        if (--entry.connections === 0 && entry.guesses.isFull && entry.profiles.isFull) this.#addresses.delete(address);
      },
    };
  }

  #forgetAbsent(): void {
    for (const [address, { connections }] of this.#addresses) if (connections === 0) this.#addresses.delete(address);
  }
}
