import { hasManySeats } from "@wellduel/engine";
import type { Client } from "../clients/client.ts";
import type { Announcer } from "./announcer.ts";
import type { Handicaps } from "./handicaps.ts";
import type { Host } from "./host.ts";
import type { RoomBots } from "./room-bots.ts";
import type { Player, Roster, SeatRequest } from "./roster.ts";
import type { Rounds } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";
import type { Teams } from "./teams.ts";

interface SeatingParts {
  readonly roster: Roster;
  readonly rounds: Pick<Rounds, "setup" | "current" | "forfeit" | "backToLobby">;
  readonly host: Pick<Host, "expectBack" | "spectatorCame">;
  readonly seatQueue: Pick<SeatQueue, "spectatorCame">;
  readonly bots: Pick<RoomBots, "spectatorCame">;
  readonly handicaps: Pick<Handicaps, "seated" | "unseated">;
  readonly teams: Pick<Teams, "smallest">;
  readonly announcer: Announcer;
}

/** The steps that move people between seats and the audience, and out of the room. The room's commands check first, and run them. */
export class Seating {
  constructor(private readonly parts: SeatingParts) {}

  /** Takes a seat for each name. */
  sit(client: Client, names: readonly string[] = [client.name]): Player {
    const { roster, rounds, announcer } = this.parts;
    const { person, profile, bot } = client;
    this.leave(client);
    const player = this.seat({ names, person, profile, bot });
    roster.connect(player, client);
    announcer.roomChanged(client);
    rounds.current?.hosted.sendComplete(client);
    announcer.sendPresenceAndChat(client);
    return player;
  }

  /** Follow it with the roster's `connect` or `disconnect`. A duel starts over with a new player; a larger room carries on. */
  seat(request: SeatRequest, inPlaceOf?: Pick<Player, "seats" | "team">): Player {
    const { roster, rounds, teams, handicaps } = this.parts;
    const player = roster.seat({ ...request, team: inPlaceOf?.team ?? teams.smallest }, inPlaceOf?.seats);
    handicaps.seated(player);
    if (hasManySeats(roster.size)) return player;
    roster.setWins([]);
    rounds.backToLobby();
    return player;
  }

  watch(client: Client): void {
    const { roster, host, seatQueue, bots, announcer } = this.parts;
    const player = roster.playerOf(client);
    if (player) {
      host.expectBack(player.person);
      this.unseat(player, "forfeit", client);
    }
    roster.addSpectator(client);
    for (const part of [host, seatQueue, bots]) part.spectatorCame(client);
    announcer.sendEverything(client);
  }

  /** One who is not connected, or is the server's bot, just goes. */
  toAudience(player: Player): void {
    if (player.client && !player.botLevel) this.watch(player.client);
    else this.unseat(player);
  }

  leave(client: Client): void {
    const { roster, rounds, announcer } = this.parts;
    const player = roster.playerOf(client);
    roster.removeSpectator(client);
    rounds.current?.hosted.stopWatching(client);
    if (player) this.unseat(player);
    announcer.presenceChanged();
  }

  /** `spectator` is the player's client, if it is about to watch. */
  unseat(player: Player, reason: "forfeit" | "disconnect" = "forfeit", spectator?: Client): void {
    const { roster, rounds, announcer } = this.parts;
    if (player.client) rounds.current?.hosted.stopWatching(player.client);
    roster.update(player, { client: null });
    rounds.forfeit(player, reason);
    if (rounds.setup.pairing) roster.vacate(player);
    else this.#freeSeats(player, spectator);
    announcer.presenceChanged();
    // The free seat is announced with the result that explains it.
    if (rounds.current?.storing) announcer.save();
    else announcer.roomChanged();
  }

  #freeSeats(player: Player, spectator: Client | undefined): void {
    const { roster, handicaps } = this.parts;
    roster.remove(player, spectator);
    handicaps.unseated(player);
    // Whoever stays in a duel said ready to this opponent, not to the next.
    if (!hasManySeats(roster.size)) roster.clearReadyAndPause();
  }
}
