import { type Limits, Refusal } from "@wellduel/protocol";
import type { AddressShare, AddressShares } from "./address-shares.ts";
import type { BanList } from "./ban-list.ts";

/** Counts connections, in all and for each address. */
export class ConnectionLimiter {
  #connections = 0;

  constructor(
    private readonly shares: AddressShares,
    private readonly bans: Pick<BanList, "has">,
    private readonly limits: Limits,
  ) {}

  get isFull(): boolean {
    return this.#connections >= this.limits.connections;
  }

  /** Whether the limits would let one more in. It counts nothing. */
  wouldAdmit(address: string): boolean {
    const share = this.shares.of(address);
    return !this.isFull && share.connections < this.limits.connectionsPerAddress && !share.newConnections.isEmpty;
  }

  /** Counts one more until it is released, or throws a refusal. */
  admit(address: string): { readonly share: AddressShare; release(): void } {
    const { connections, connectionsPerAddress, newConnectionsPerAddress } = this.limits;
    if (this.bans.has(address)) throw new Refusal("banned");
    if (this.isFull) throw new Refusal("too_many_connections", { max: connections });
    const share = this.shares.of(address);
    if (share.connections >= connectionsPerAddress)
      throw new Refusal("too_many_from_address", { max: connectionsPerAddress });
    if (!share.newConnections.take())
      throw new Refusal("connections_too_fast", { max: Math.round(newConnectionsPerAddress.perSecond * share.scale) });
    share.connections++;
    this.#connections++;
    const release = () => {
      this.#connections--;
      share.connections--;
    };
    return { share, release };
  }
}
