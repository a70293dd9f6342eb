import { isLasting, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import { DELETED_NAME } from "../storage/schema.ts";
import type { Announcer } from "./announcer.ts";
import type { Chat } from "./chat.ts";
import type { Host } from "./host.ts";
import type { KeptGame } from "./kept-game.ts";
import type { RoomBans } from "./room-bans.ts";
import type { RoomBots } from "./room-bots.ts";
import type { Player, Roster } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";
import type { Seating } from "./seating.ts";
import { gameOf } from "./setup.ts";

interface MemberParts {
  readonly code: string;
  readonly roster: Roster;
  readonly rounds: Rounds;
  readonly seating: Seating;
  readonly host: Pick<Host, "expectBack">;
  readonly bans: Pick<RoomBans, "has">;
  readonly seatQueue: Pick<SeatQueue, "waiting" | "set" | "spectatorDropped">;
  readonly bots: Pick<RoomBots, "spectatorDropped">;
  readonly keptGame: Pick<KeptGame, "dropped">;
  readonly chat: Pick<Chat, "forgetProfile">;
  readonly announcer: Announcer;
}

/** The commands by which people come into a room, move within it and go. */
export class MemberCommands {
  constructor(
    private readonly parts: MemberParts,
    private readonly run: RunStep,
  ) {}

  /** Throws a refusal unless the client may come in that way. Check first, so that a refusal costs no other seat. */
  checkMayEnter(client: Client, as: "player" | "spectator"): void {
    const { code, roster, rounds, seatQueue, bans } = this.parts;
    if (!client.canShow(gameOf(rounds.setup))) throw new Refusal("needs_update");
    if (bans.has(client)) throw new Refusal("removed", { given: code });
    if (as === "spectator" || rounds.setup.pairing || roster.playerOf(client) || roster.keptFor(client)) return;
    const [next = client] = seatQueue.waiting;
    if (roster.freeSeats.length === 0 || next.person !== client.person) throw new Refusal("room_full", { given: code });
  }

  checkMayResume(client: Client, token: string): void {
    const { roster, rounds } = this.parts;
    if (!roster.withToken(token)) throw new Refusal("bad_token");
    if (!client.canShow(gameOf(rounds.setup))) throw new Refusal("needs_update");
  }

  /**
   * Takes back a seat that is being kept for this person, or else a free one. In a tournament's room a seat goes by its
   * profile, even if another connection has it, and anyone else watches.
   */
  join(client: Client): void {
    const { roster, rounds } = this.parts;
    const kept = rounds.setup.pairing ? roster.withProfileOf(client) : roster.keptFor(client);
    if (kept) this.#reclaim(kept, client);
    else if (rounds.setup.pairing) this.watch(client);
    else this.sit(client);
  }

  /** Takes a seat for each name. */
  sit(client: Client, names?: readonly string[]): void {
    this.run(() => this.parts.seating.sit(client, names));
  }

  watch(client: Client): void {
    this.run(() => this.parts.seating.watch(client));
  }

  resume(client: Client, token: string): void {
    const player = this.parts.roster.withToken(token);
    if (!player) throw new Refusal("bad_token");
    this.#reclaim(player, client, token);
  }

  /** In a match it is a forfeit. */
  leave(client: Client): void {
    this.run(() => this.parts.seating.leave(client));
  }

  /** A lost connection is not a leave: its seats, its role and its place in the seat queue are kept for a while. */
  drop(client: Client): void {
    const { roster, rounds, host, seatQueue, bots, keptGame, announcer } = this.parts;
    const player = roster.playerOf(client);
    this.run(() => {
      if (roster.removeSpectator(client)) {
        if (isLasting(client.person) && !client.quiet) host.expectBack(client.person);
        seatQueue.spectatorDropped(client);
        bots.spectatorDropped(client);
      }
      rounds.current?.hosted.stopWatching(client);
      announcer.presenceChanged();
      if (!player) return;
      roster.disconnect(player);
      if (!rounds.matchIsOn || player.sitsOut) roster.update(player, { ready: false });
      rounds.current?.hosted.openEpoch(player);
      keptGame.dropped(player);
      announcer.roomChanged();
    });
  }

  waitForSeat(client: Client, waiting: boolean): void {
    const { seatQueue, announcer } = this.parts;
    this.run(() => seatQueue.set(client, waiting));
    announcer.save();
    announcer.presenceChanged();
  }

  /** Shows the client's new name or profile. A match, a series or a pairing keeps the profiles that it began with. */
  identityChanged(client: Client): void {
    const { roster, rounds, announcer } = this.parts;
    const player = roster.playerOf(client);
    announcer.presenceChanged();
    this.run(() => player && roster.update(player, { person: client.person }));
    const keepsProfile = rounds.setup.pairing || (rounds.matchOrSeriesIsOn && !player?.sitsOut);
    if (!player || (keepsProfile && player.profile !== client.profile)) return;
    // At one keyboard, a seat without a profile has a name of its own.
    if (player.seats.length === 1 || player.profile !== null) this.nameSeat(client, 0, client.name);
  }

  /** Names the first or second of the client's seats, in this room only. Under another's name, a seat is a guest's. */
  nameSeat(client: Client, index: number, name: string): void {
    const { roster, announcer } = this.parts;
    const player = roster.requirePlayer(client);
    const profile = index > 0 ? player.profile : name === client.name ? client.profile : null;
    roster.update(player, { names: player.names.with(index, name), profile });
    announcer.roomChanged();
  }

  /** Takes a profile that is about to be deleted out of the seats, the result and the chat. */
  forgetProfile(profile: string): void {
    const { roster, rounds, chat, announcer } = this.parts;
    chat.forgetProfile(profile);
    const seated = roster.players.filter((player) => player.profile === profile);
    const isInResult = rounds.wasEnteredBy(profile);
    for (const player of seated) roster.update(player, { profile: null, names: player.names.with(0, DELETED_NAME) });
    if (isInResult) this.run(() => rounds.backToLobby());
    if (isInResult || seated.length > 0) announcer.roomChanged();
  }

  #reclaim(player: Player, client: Client, token?: string): void {
    const { roster, rounds, seating, announcer } = this.parts;
    const before = player.client;
    this.run(() => {
      if (before !== client) seating.leave(client);
      if (before) rounds.current?.hosted.stopWatching(before);
      roster.connect(player, client, token);
      if (before !== client) before?.connection.close(new Refusal("replaced"));
      // The profile may have been renamed meanwhile.
      if (player.profile !== null && player.profile === client.profile)
        roster.update(player, { names: player.names.with(0, client.name) });
      announcer.roomChanged(client);
      if (player.sitsOut) rounds.current?.hosted.sendComplete(client);
      else rounds.current?.hosted.openEpoch(player);
      announcer.sendPresenceAndChat(client);
    });
  }
}
