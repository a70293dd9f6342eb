import { encode } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { QuickMatch, Ticket } from "../matchmaking/quick-match.ts";
import type { Room } from "../rooms/room.ts";
import type { Watcher } from "../tournaments/watcher.ts";

/** The one room that a client is in, and its place in the queue for a quick match. */
export class RoomMembership implements Ticket, Watcher {
  #lastEntered: Room | null = null;

  constructor(
    readonly client: Client,
    private readonly queue: Pick<QuickMatch, "add" | "remove">,
  ) {}

  /** The room decides: it may have removed the client since. */
  get room(): Room | null {
    return this.#lastEntered?.view.has(this.client) ? this.#lastEntered : null;
  }

  /** With a rating, joins the queue; with null, leaves it. */
  setQueued(rating: number | null): void {
    if (rating !== null && this.client.connection.isOpen) this.queue.add(this, rating);
    else this.queue.remove(this);
    this.client.connection.reply(encode({ type: "queue", queued: rating !== null }));
  }

  /** Someone who has an opponent has found a game, and leaves the queue. */
  isStillWaiting(): boolean {
    const hasOpponent = this.room?.view.hasOpponent(this.client) ?? false;
    if (hasOpponent) this.setQueued(null);
    return !hasOpponent;
  }

  /** For a match that may be a while in coming. A game that passed the time ends without a loss. */
  async leaveForMatch(): Promise<void> {
    const { room, client } = this;
    if (!room) return;
    room.play.abandon(client);
    // Otherwise a client that does not know `left` with a code would be left looking at a game that is on.
    await room.view.storing;
    if (this.room !== room || room.view.hasOpponent(client)) return;
    this.leave({ staysQueued: true });
    client.connection.reply(encode({ type: "left", code: room.code }));
  }

  matchedIn(room: Room): void {
    this.room?.play.abandon(this.client);
    this.enter(room, () => room.members.sit(this.client));
  }

  calledTo(room: Room): void {
    this.enter(room, () => room.members.join(this.client));
  }

  /** Leaves any other room and enters this one in one step. Check first whatever can refuse the entry. */
  enter(room: Room, command: () => void, { staysQueued = false } = {}): void {
    if (!this.client.connection.isOpen) return;
    // Within one room the command moves the client, or the room's bots would take it that their owner had gone.
    if (this.#lastEntered === room) this.#lastEntered = null;
    this.leave({ staysQueued });
    this.#lastEntered = room;
    command();
  }

  /** In a match it is a forfeit. */
  leave({ staysQueued = false } = {}): void {
    if (!staysQueued && this.queue.remove(this)) this.client.connection.reply(encode({ type: "queue", queued: false }));
    this.room?.members.leave(this.client);
    this.#lastEntered = null;
  }

  /** The connection is lost, so a seat is kept for a while. */
  drop(): void {
    this.queue.remove(this);
    this.room?.members.drop(this.client);
    this.#lastEntered = null;
  }
}
