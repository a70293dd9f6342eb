import { Refusal } from "@wellduel/protocol";
import type { Services } from "../services.ts";
import type { AddressShare } from "./address-shares.ts";

/** One connection's place at the gate. */
export interface Pass {
  readonly share: AddressShare;
  surrender(): void;
}

/** Counts connections, in all and for each address. */
export class Gate {
  #connections = 0;

  constructor(private readonly services: Services) {}

  admit(address: string): Pass {
    const { limits, banned, shares } = this.services;
    if (banned.has(address)) throw new Refusal("banned");
    if (this.#connections >= limits.connections) throw new Refusal("too_many_connections", { max: limits.connections });
    const share = shares.of(address);
    if (share.connections >= limits.connectionsPerAddress) {
      throw new Refusal("too_many_from_address", { max: limits.connectionsPerAddress });
    }
    if (!share.newConnections.take()) {
      const max = Math.round(limits.newConnectionsPerAddress.perSecond * share.scale);
      throw new Refusal("connections_too_fast", { max });
    }
    share.connections++;
    this.#connections++;
    return {
      share,
      surrender: () => {
        this.#connections--;
        share.connections--;
      },
    };
  }
}
