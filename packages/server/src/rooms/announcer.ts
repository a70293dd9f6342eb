import type { Cancel, Clock } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Chat } from "./chat.ts";
import type { Presence } from "./presence.ts";
import type { RoomView } from "./room-view.ts";
import type { RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

/**
 * Every player gets every seat, so a room of more players than `from` is announced at most once in so long for each.
 * With long names or a crowd it waits longer, by the characters that it sent.
 */
const GAP = { from: 8, msPerPlayer: 5, charactersPerMs: 4000 };

interface AnnouncerParts {
  readonly view: Pick<RoomView, "messages" | "messageCharacters" | "indirectState" | "stage">;
  readonly roster: Pick<RosterView, "players" | "clients">;
  readonly rounds: RoundsView;
  readonly presence: Presence;
  readonly chat: Chat;
}

/** Tells a room's clients, and the journal, what has changed. */
export class Announcer {
  #announcedState = "";
  #announcedStage = "";
  /** After an announcement to a large room, until the next may be made. */
  #gap: { readonly cancel: Cancel; isOwed: boolean } | null = null;

  constructor(
    private readonly parts: AnnouncerParts,
    private readonly clock: Clock,
    /** For a change that only the journal needs to know of. */
    readonly save: () => void,
  ) {}

  /** Sends everyone the `room` message. In a large room that may wait a moment, but not for whoever made the change. */
  roomChanged(actor?: Client): void {
    const { view } = this.parts;
    this.save();
    this.#announcedState = view.indirectState;
    if (!this.#gap || view.stage !== this.#announcedStage) {
      this.#sendToAll();
      return;
    }
    this.#gap.isOwed = true;
    actor?.connection.send(view.messages()(actor));
  }

  stop(): void {
    this.#gap?.cancel();
    this.#gap = null;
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
    const { view, rounds } = this.parts;
    client.connection.send(view.messages()(client));
    rounds.current?.hosted.sendComplete(client);
    this.sendPresenceAndChat(client);
  }

  /** For a client that has missed messages. As ever, the final boards come before the result. */
  resync(client: Client): void {
    const round = this.parts.rounds.current;
    if (round?.result) round.hosted.sendComplete(client);
    this.sendEverything(client);
  }

  #sendToAll(): void {
    const { view, roster } = this.parts;
    const messageFor = view.messages();
    this.stop();
    this.#announcedStage = view.stage;
    for (const client of roster.clients) client.connection.send(messageFor(client));
    if (roster.players.length <= GAP.from) return;
    const sendingMs = (view.messageCharacters * roster.clients.length) / GAP.charactersPerMs;
    const cancel = this.clock.after(Math.max(roster.players.length * GAP.msPerPlayer, sendingMs), () => {
      const isOwed = this.#gap?.isOwed && !this.parts.rounds.current?.storing;
      this.#gap = null;
      if (isOwed) this.#sendToAll();
    });
    this.#gap = { cancel, isOwed: false };
  }
}
