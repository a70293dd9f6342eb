import type { Client } from "../clients/client.ts";
import type { Chat } from "./chat.ts";
import type { Presence } from "./presence.ts";
import type { RoomView } from "./room-view.ts";
import type { RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

interface AnnouncerParts {
  readonly view: Pick<RoomView, "messageFor">;
  readonly roster: Pick<RosterView, "players" | "spectators" | "playerOf">;
  readonly rounds: RoundsView;
  readonly presence: Presence;
  readonly chat: Chat;
}

/** Tells a room's clients, and the journal, what has changed. */
export class Announcer {
  constructor(
    private readonly parts: AnnouncerParts,
    /** For a change that only the journal needs to know of. */
    readonly save: () => void,
  ) {}

  /** Sends everyone the `room` message. */
  roomChanged(): void {
    const { view, roster } = this.parts;
    this.save();
    for (const player of roster.players) player.client?.connection.send(view.messageFor(player));
    if (roster.spectators.size === 0) return;
    const text = view.messageFor(undefined);
    for (const { connection } of roster.spectators) connection.send(text);
  }

  presenceChanged(): void {
    this.parts.presence.changed();
  }

  sendPresenceAndChat(client: Client): void {
    this.parts.presence.sendTo(client);
    this.parts.chat.sendTo(client);
  }

  sendEverything(client: Client): void {
    const { view, roster, rounds } = this.parts;
    client.connection.send(view.messageFor(roster.playerOf(client)));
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
