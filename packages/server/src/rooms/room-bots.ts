import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Runtime } from "../support/runtime.ts";
import type { BotHolder, BotPool } from "./bot-pool.ts";
import type { HostView } from "./host.ts";
import { type Player, type RosterView, SERVER_BOT, type SeatRequest } from "./roster.ts";

export type BotDependencies = Runtime<"clock" | "limits"> & { readonly botPool: BotPool };

interface BotEvents {
  /** Their owner did not come back in time. */
  ownerGone(): void;
  /** The pool needs them for someone else. */
  evicted(bots: readonly Player[]): void;
}

/** The server's bots in one room. They stay while a human is seated, or while the host or their owner, who added them, watches. */
export class RoomBots implements BotHolder {
  readonly #running = new Map<Player, Cancel>();
  #owner: Client | null = null;
  /** While a watching owner's connection is lost: the next spectator to come is taken to be them. */
  #cancelWait: Cancel | null = null;

  constructor(
    private readonly roster: Pick<RosterView, "players" | "humans" | "spectators" | "isAttended">,
    private readonly host: Pick<HostView, "current" | "is" | "isPresent">,
    private readonly dependencies: BotDependencies,
    private readonly events: BotEvents,
    /** A tournament's bots play on with nobody present. */
    private readonly areEntrants = false,
  ) {}

  get interest(): BotHolder["interest"] {
    if (this.areEntrants || this.roster.isAttended) return "present";
    return this.roster.humans.length > 0 ? "seatKept" : "none";
  }

  /** The host decides. Where no person is host, the bots' owner does, or anyone if there are no bots. */
  checkMayChange(client: Client): void {
    const { current } = this.host;
    const mayChange = current && !current.bot ? this.host.is(client) : (this.#owner ?? client) === client;
    if (!mayChange) throw new Refusal("not_host");
  }

  has(player: Player): boolean {
    return this.#running.has(player);
  }

  /** Throws a refusal unless the pool can run one more bot for this owner. */
  reserve(botLevel: number, { connection: { address } }: Client): SeatRequest {
    const { botPool } = this.dependencies;
    botPool.ensureCapacity(1, address);
    return { names: [botPool.nameOf(botLevel)], person: SERVER_BOT, profile: null, bot: true, botLevel, address };
  }

  /** Starts the bot for a seat that is kept for it. After a recovery it has no owner, who may yet come back. */
  start(player: Player, owner: Client | null): void {
    const { botLevel, token, address } = player;
    if (!botLevel || !token) return;
    this.#running.set(player, this.dependencies.botPool.start(botLevel, token, { holder: this, address }));
    if (owner) this.#owner = owner;
    else if (!this.areEntrants) this.#awaitOwner();
  }

  evict(): void {
    this.events.evicted([...this.#running.keys()]);
  }

  spectatorCame(client: Client): void {
    if (!this.#cancelWait || client.quiet) return;
    this.#owner = client;
    this.#stopWaiting();
  }

  spectatorDropped(client: Client): void {
    if (client === this.#owner && this.#running.size > 0) this.#awaitOwner();
  }

  /** Call it after the roster changes. It gives the seated bots that nobody wants any more. */
  findUnwanted(): Player[] {
    if (this.#running.size === 0 || this.areEntrants) return [];
    const { humans, spectators, players } = this.roster;
    if (humans[0]) {
      this.#owner = humans[0].client;
      this.#stopWaiting();
    }
    const isWanted =
      humans[0] || this.host.isPresent || this.#cancelWait || (this.#owner && spectators.has(this.#owner));
    return isWanted ? [] : players.filter((player) => this.has(player));
  }

  stopUnseated(): void {
    this.#stopAllBut(this.roster.players);
  }

  stopAll(): void {
    this.#stopAllBut([]);
  }

  #stopAllBut(kept: readonly Player[]): void {
    for (const [player, stop] of this.#running) {
      if (kept.includes(player)) continue;
      this.#running.delete(player);
      stop();
    }
    if (this.#running.size > 0) return;
    this.#owner = null;
    this.#stopWaiting();
  }

  #awaitOwner(): void {
    const { clock, limits } = this.dependencies;
    this.#owner = null;
    this.#cancelWait ??= clock.after(limits.reclaimMs, () => {
      this.#cancelWait = null;
      this.events.ownerGone();
    });
  }

  #stopWaiting(): void {
    this.#cancelWait?.();
    this.#cancelWait = null;
  }
}
