import { type ClientMessageOf, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import { DELETED_NAME } from "../storage/schema.ts";
import type { Announcer } from "./announcer.ts";
import { RoomBans } from "./room-bans.ts";
import type { RoomBots } from "./room-bots.ts";
import type { Player, Roster } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

interface MemberParts {
  readonly code: string;
  readonly roster: Roster;
  readonly rounds: Rounds;
  readonly seatQueue: Pick<SeatQueue, "waiting" | "set">;
  readonly bots: Pick<RoomBots, "spectatorCame" | "spectatorDropped">;
  readonly announcer: Announcer;
}

/** The commands by which people come into a room, move within it and go. */
export class MemberCommands {
  readonly #bans = new RoomBans();

  constructor(
    private readonly parts: MemberParts,
    private readonly run: RunStep,
  ) {}

  /** Throws a refusal unless the client may come in that way. Check first, so that a refusal costs no other seat. */
  checkMayEnter(client: Client, as: "player" | "spectator"): void {
    const { code, roster, seatQueue } = this.parts;
    if (this.#bans.has(client)) throw new Refusal("removed", { given: code });
    const hasSeat = roster.freeSeats.length > 0 && (seatQueue.waiting[0] ?? client) === client;
    if (as === "player" && !hasSeat && !roster.playerOf(client)) throw new Refusal("room_full", { given: code });
  }

  /** Takes a seat for each name. */
  sit(client: Client, names: readonly string[] = [client.name]): void {
    this.run(() => this.#sit(client, names));
  }

  watch(client: Client): void {
    this.run(() => this.#watch(client));
  }

  resume(client: Client, token: string): void {
    const { roster, rounds, announcer } = this.parts;
    const player = roster.withToken(token);
    if (!player) throw new Refusal("bad_token");
    const before = player.client;
    this.run(() => {
      if (before !== client) this.#leave(client);
      roster.connect(player, client, token);
      if (before !== client) before?.connection.close(new Refusal("replaced"));
      announcer.roomChanged();
      rounds.current?.hosted.openEpoch(player);
      announcer.sendPresenceAndChat(client);
      rounds.continueIfAllAreBack();
    });
  }

  /** In a match it is a forfeit. */
  leave(client: Client): void {
    this.run(() => this.#leave(client));
  }

  /** A lost connection is not a leave: its seats are kept for a while, and its boards run on. */
  drop(client: Client): void {
    const { roster, rounds, bots, announcer } = this.parts;
    const player = roster.playerOf(client);
    this.run(() => {
      if (roster.removeSpectator(client)) bots.spectatorDropped(client);
      announcer.presenceChanged();
      if (!player) return;
      roster.disconnect(player);
      if (!rounds.matchIsOn) roster.update(player, { ready: false });
      rounds.current?.hosted.openEpoch(player);
      announcer.roomChanged();
    });
  }

  /** The host sends someone away, and keeps them out. */
  remove(host: Client, { seat, id }: ClientMessageOf<"remove">): void {
    const { code, roster, rounds } = this.parts;
    if (roster.host?.client !== host) throw new Refusal("not_host");
    const named = roster.clients.find((each) => each.id === id);
    const player = seat === undefined ? named && roster.playerOf(named) : roster.at(seat);
    const client = player ? player.client : named;
    if ((!player && !client) || client === host) throw new Refusal("no_such_person");
    // Otherwise it would be a way to win.
    if (player) rounds.checkNoMatchIsOn();
    const [profile, name] = [client?.profile ?? player?.profile ?? null, client?.name ?? player?.names[0]];
    if (!player?.botLevel) this.#bans.add({ profile, name, id: client?.id });
    this.run(() => (client ? this.#leave(client) : player && this.unseat(player)));
    client?.connection.reply(encodeRefusal(new Refusal("removed", { given: code })));
  }

  waitForSeat(client: Client, waiting: boolean): void {
    this.run(() => this.parts.seatQueue.set(client, waiting));
    this.parts.announcer.presenceChanged();
  }

  /** Shows the client's new name or profile, or its partner's name. A match keeps those that it began with. */
  identityChanged(client: Client, partner?: string): void {
    const { roster, rounds, announcer } = this.parts;
    const player = roster.playerOf(client);
    announcer.presenceChanged();
    if (!player || rounds.matchIsOn) return;
    const names = player.names.map((name, index) => (index === 0 ? client.name : (partner ?? name)));
    roster.update(player, { names, profile: client.profile });
    announcer.roomChanged();
  }

  /** Takes a profile that is about to be deleted out of the seats and the result. */
  forgetProfile(profile: string): void {
    const { roster, rounds, announcer } = this.parts;
    const seated = roster.players.filter((player) => player.profile === profile);
    const isInResult = rounds.wasEnteredBy(profile);
    for (const player of seated) roster.update(player, { profile: null, names: player.names.with(0, DELETED_NAME) });
    if (isInResult) this.run(() => rounds.backToLobby());
    if (isInResult || seated.length > 0) announcer.roomChanged();
  }

  /** This and `unseat` are steps of other commands. They need a `Player`, which nothing outside the room has. */
  seatNext(next: Client, outgoing: Player | undefined): void {
    const nowWatching = outgoing?.botLevel ? null : outgoing?.client;
    if (outgoing) this.unseat(outgoing);
    this.#sit(next, [next.name]);
    if (nowWatching) this.#watch(nowWatching);
  }

  unseat(player: Player, reason: "forfeit" | "disconnect" = "forfeit"): void {
    const { roster, rounds, announcer } = this.parts;
    roster.update(player, { client: null });
    rounds.forfeit(player, reason);
    roster.remove(player);
    // Whoever stays said ready to this opponent, not to the next.
    roster.clearReadyAndPause();
    announcer.presenceChanged();
    // The free seat is announced with the result that explains it.
    if (rounds.current?.storing) announcer.save();
    else announcer.roomChanged();
  }

  #sit(client: Client, names: readonly string[]): void {
    const { roster, rounds, announcer } = this.parts;
    this.#leave(client);
    roster.connect(roster.seat({ names, profile: client.profile, bot: client.bot }), client);
    rounds.backToLobby();
    announcer.roomChanged();
    announcer.sendPresenceAndChat(client);
  }

  #watch(client: Client): void {
    const { roster, bots, announcer } = this.parts;
    this.#leave(client);
    roster.addSpectator(client);
    bots.spectatorCame(client);
    announcer.sendEverything(client);
  }

  #leave(client: Client): void {
    const { roster, announcer } = this.parts;
    const player = roster.playerOf(client);
    roster.removeSpectator(client);
    if (player) this.unseat(player);
    announcer.presenceChanged();
  }
}
