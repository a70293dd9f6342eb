import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import type { Services } from "../services.ts";
import type { BotHolder } from "../stable.ts";
import { checkMatchMayStart } from "./match-costs.ts";
import type { Room } from "./room.ts";
import type { Player } from "./seating.ts";

/** The server's own bots in one room. They stay while a person is seated, or while the one who added them watches. */
export class HouseBots implements BotHolder {
  readonly #running = new Map<Player, Cancel>();
  #patron: Peer | null = null;
  /** While a watching patron's connection is lost: the next spectator to come is taken to be them. */
  #cancelWait: Cancel | null = null;

  constructor(
    private readonly room: Room,
    private readonly services: Services,
  ) {}

  get interest(): BotHolder["interest"] {
    return this.room.isAttended ? "present" : this.room.seating.people.length > 0 ? "seatKept" : "none";
  }

  giveWay(): void {
    const { room } = this;
    room.run(() => {
      room.round?.end({ winner: null, reason: "abandoned" });
      for (const player of this.#running.keys()) room.unseat(player, "forfeit");
    });
  }

  add(patron: Peer, level: number, replacedSeat?: number): void {
    const { room, services } = this;
    this.#checkAuthority(patron);
    const { address } = patron;
    checkMatchMayStart(services, address);
    if (replacedSeat !== undefined) this.remove(patron, replacedSeat);
    if (room.seating.freeSeats.length === 0) throw new Refusal("room_full", { given: room.code });
    services.stable.makeWay(1, address);
    this.#patron = patron;
    const sitter = { names: [services.stable.nameOf(level)], profile: null, bot: true, botLevel: level, address };
    this.#start(room.reserve(sitter));
  }

  /** After a recovery. Whoever was watching has as long to come back as a player has. */
  restart(): void {
    for (const player of this.room.seating.players) this.#start(player);
    if (this.#running.size > 0) this.#awaitPatron();
  }

  remove(asker: Peer, seat: number): void {
    this.#checkAuthority(asker);
    const player = this.room.seating.at(seat);
    if (!player || !this.#running.has(player)) throw new Refusal("not_a_bot", { given: String(seat) });
    this.room.unseat(player, "forfeit");
    this.#stopUnseated();
  }

  watcherCame(peer: Peer): void {
    if (!this.#cancelWait) return;
    this.#patron = peer;
    this.#stopWaiting();
  }

  watcherDropped(peer: Peer): void {
    if (peer === this.#patron && this.#running.size > 0) this.#awaitPatron();
  }

  /** Follows every change to the room. */
  review(): void {
    if (this.#running.size === 0) return;
    const { seating, spectators } = this.room;
    const [person] = seating.people;
    if (person) {
      this.#patron = person.peer;
      this.#stopWaiting();
    }
    const isWanted = person || this.#cancelWait || (this.#patron && spectators.has(this.#patron));
    for (const player of isWanted ? [] : seating.players)
      if (this.#running.has(player)) this.room.unseat(player, "forfeit");
    this.#stopUnseated();
  }

  #start(player: Player): void {
    const { botLevel, token, address } = player;
    if (botLevel && token)
      this.#running.set(player, this.services.stable.start(botLevel, token, { holder: this, address }));
  }

  #awaitPatron(): void {
    const { clock, limits } = this.services;
    this.#patron = null;
    this.#cancelWait = clock.after(limits.reclaimMs, () => this.room.run(() => this.#stopWaiting()));
  }

  #stopUnseated(): void {
    for (const [player, stop] of this.#running) {
      if (this.room.seating.players.includes(player)) continue;
      this.#running.delete(player);
      stop();
    }
    if (this.#running.size > 0) return;
    this.#patron = null;
    this.#stopWaiting();
  }

  #stopWaiting(): void {
    this.#cancelWait?.();
    this.#cancelWait = null;
  }

  /** The host decides. Where no person is seated, whoever added the bots does, or anyone if there are none. */
  #checkAuthority(peer: Peer): void {
    const { host } = this.room.seating;
    const decider = host && !host.bot ? host.peer : (this.#patron ?? peer);
    if (decider !== peer) throw new Refusal("not_host");
    if (this.room.matchIsOn) throw new Refusal("match_on");
  }
}
