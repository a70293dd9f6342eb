import type { Client } from "../clients/client.ts";
import type { Chat } from "./chat.ts";
import type { HostView } from "./host.ts";
import type { Presence } from "./presence.ts";
import type { RoomView } from "./room-view.ts";
import type { RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

interface AnnouncerParts {
  readonly view: Pick<RoomView, "messageFor" | "indirectState">;
  readonly roster: Pick<RosterView, "players" | "spectators" | "playerOf">;
  readonly rounds: RoundsView;
  readonly host: Pick<HostView, "current" | "is">;
  readonly presence: Presence;
  readonly chat: Chat;
}

/** Tells a room's clients, and the journal, what has changed. */
export class Announcer {
  #announcedState = "";

  constructor(
    private readonly parts: AnnouncerParts,
    /** For a change that only the journal needs to know of. */
    readonly save: () => void,
  ) {}

  /** Sends everyone the `room` message. */
  roomChanged(): void {
    const { view, roster, host } = this.parts;
    const hostPerson = host.current?.person;
    this.save();
    this.#announcedState = view.indirectState;
    for (const player of roster.players)
      player.client?.connection.send(view.messageFor(player, player.person === hostPerson));
    if (roster.spectators.size === 0) return;
    const text = view.messageFor(undefined, false);
    for (const { connection, person, quiet } of roster.spectators)
      connection.send(person === hostPerson && !quiet ? view.messageFor(undefined, true) : text);
  }

  /** For what follows from other changes: who is host, who has stood up, and how long players have. */
  roomMayHaveChanged(): void {
    const { view, rounds } = this.parts;
    if (view.indirectState === this.#announcedState || rounds.current?.storing) return;
    this.roomChanged();
    this.presenceChanged();
  }

  presenceChanged(): void {
    this.parts.presence.changed();
  }

  sendPresenceAndChat(client: Client): void {
    this.parts.presence.sendTo(client);
    this.parts.chat.sendTo(client);
  }

  sendEverything(client: Client): void {
    const { view, roster, rounds, host } = this.parts;
    client.connection.send(view.messageFor(roster.playerOf(client), host.is(client)));
    rounds.current?.hosted.sendComplete(client);
    this.sendPresenceAndChat(client);
  }

  /** For a client that has missed messages. As ever, the final boards come before the result. */
  resync(client: Client): void {
    const round = this.parts.rounds.current;
    if (round?.result) round.hosted.sendComplete(client);
    this.sendEverything(client);
  }
}
