import type { Dealer, Rules } from "@wellduel/engine";
import type { Clock, Limits } from "@wellduel/protocol";
import type { BanList } from "./admin/ban-list.ts";
import type { AddressShares } from "./connection/address-shares.ts";
import type { Ticker } from "./hosting/ticker.ts";
import type { Journal } from "./journal/journal.ts";
import type { Stable } from "./stable.ts";
import type { Storage } from "./storage/storage.ts";
import type { Tally } from "./tally.ts";

/** What a host says of their server. */
export interface House {
  readonly name?: string | undefined;
  readonly welcome?: string | undefined;
  /** With one, the server is private. */
  readonly password?: string | undefined;
}

/** Every effect that rooms and connections have, apart from sending. Tests and the simulator hand in their own. */
export interface Services {
  readonly clock: Clock;
  readonly ticker: Ticker;
  readonly limits: Limits;
  readonly stable: Stable;
  readonly tally: Tally;
  readonly shares: AddressShares;
  readonly banned: BanList;
  readonly house: House;
  /** Both or neither. Without them nothing is kept, and everyone is just a name. */
  readonly storage: Storage | undefined;
  readonly journal: Journal | undefined;
  /** Never the same twice, so that nothing from one match can pass for the next one's. */
  nextEpoch(): number;
  /** Never the same twice either. */
  nextConnectionId(): string;
  randomBytes(count: number): Buffer;
  dealerFor(rules: Rules, secret: Buffer): Dealer;
  /** Milliseconds since 1970, for what is stored. */
  wallMs(): number;
  isOverloaded(): boolean;
  /** Told of a throw that was contained. */
  reportFault(error: unknown): void;
}
