import { hasManySeats, itemAt, type Match } from "@wellduel/engine";
import type { Client } from "../clients/client.ts";
import { Audience } from "./audience.ts";
import { Feed, GAP_FRAMES } from "./feed.ts";
import type { InputQueue } from "./input-queue.ts";
import { Overview } from "./overview.ts";

/** Whoever plays one seat, or both at one keyboard. It outlasts a dropped connection. */
export interface Participant {
  readonly seats: readonly number[];
  readonly client: Client | null;
}

/** What is sent to one participant. */
interface Reader {
  readonly participant: Participant;
  feed: Feed | null;
  hasEcho: boolean;
  /** With many seats, the boards that it sees in full besides its own: its target, or once it is out, those that it chose. */
  others: readonly number[];
}

/** Decides who is told what of a match's boards, and when. */
export class Publisher {
  readonly audience: Audience;
  /** Null where everyone follows every board. */
  readonly #overview: Overview | null;
  readonly #readers = new Map<Participant, Reader>();
  /** By seat: the participants whose feed has that board. */
  readonly #followers: Set<Reader>[];

  constructor(
    private readonly match: Match,
    participants: readonly Participant[],
  ) {
    this.#overview = hasManySeats(match.rules.seats) ? new Overview(match) : null;
    this.audience = new Audience(match, this.#overview);
    this.#followers = match.boards.map(() => new Set());
    for (const participant of participants)
      this.#readers.set(participant, { participant, feed: null, hasEcho: false, others: [] });
  }

  /** When something is next due to be sent, if the boards stay as they are. */
  get dueFrame(): number {
    let dueFrame = Math.min(this.audience.dueFrame, this.#overview?.dueFrame ?? Number.POSITIVE_INFINITY);
    for (const { feed } of this.#readers.values()) if (feed) dueFrame = Math.min(dueFrame, feed.dueFrame);
    return dueFrame;
  }

  /** Starts the participant's feed over, with a complete state. */
  restart(participant: Participant, inputs: InputQueue | null, epoch: number | undefined, frame: number): void {
    const reader = this.#readers.get(participant);
    if (!reader) return;
    const isOut = this.#overview !== null && itemAt(this.match.boards, itemAt(participant.seats, 0)).end !== null;
    const gapFrames = inputs ? GAP_FRAMES.echo : isOut ? GAP_FRAMES.spectator : GAP_FRAMES.plain;
    this.#noteTarget(reader);
    const seats = this.#register(reader);
    reader.hasEcho = inputs !== null;
    reader.feed = participant.client && new Feed(this.match, seats, { gapFrames, inputs, epoch }, frame);
    if (participant.client) this.sendComplete(participant.client, frame);
  }

  sendComplete(client: Client, frame: number): void {
    const feed = this.#readerOf(client)?.feed;
    if (feed) this.audience.remove(client);
    if (feed) feed.complete(frame, this.#overview).sendTo(client);
    else this.audience.sendCompleteTo(client, frame);
  }

  /** Call it before everyone is sent a complete state. */
  refreshOverview(frame: number): void {
    this.#overview?.next(frame);
  }

  /** The seats are ones that play, and the client is not in play itself. */
  follow(client: Client, seats: readonly number[], frame: number): void {
    const reader = this.#readerOf(client);
    if (!reader) {
      this.audience.follow(client, seats, frame);
      return;
    }
    reader.others = seats.filter((seat) => !reader.participant.seats.includes(seat));
    reader.feed?.follow(this.#register(reader));
    reader.feed?.flush(frame)?.sendTo(client);
  }

  /** After this participant's keys, only those who follow its boards can have news. `isAnswer`: the keys were stamped. */
  publishFor(participant: Participant, frame: number, isAnswer: boolean): void {
    const seat = itemAt(participant.seats, 0);
    // A copy, since a reader whose target has changed is taken out of the set and put back.
    for (const reader of [...itemAt(this.#followers, seat)])
      this.#poll(reader, frame, isAnswer && reader.participant === participant);
    this.audience.publishFor(seat, frame);
  }

  publish(frame: number): void {
    for (const reader of this.#readers.values()) this.#poll(reader, frame, false);
    this.audience.publish(frame);
    if (this.#overview && frame >= this.#overview.dueFrame) this.#sendOverview(frame, true);
  }

  /** Sends whatever is unsent, due or not. */
  flush(frame: number): void {
    this.#sendOverview(frame, false);
    for (const { participant, feed } of this.#readers.values())
      if (participant.client) feed?.flush(frame)?.sendTo(participant.client);
    this.audience.flush(frame);
  }

  #readerOf(client: Client): Reader | undefined {
    return [...this.#readers.values()].find(({ participant }) => participant.client === client);
  }

  #poll(reader: Reader, frame: number, isAnswer: boolean): void {
    const { client } = reader.participant;
    if (this.#noteTarget(reader)) reader.feed?.follow(this.#register(reader));
    // One who has left keeps a feed that nobody reads, which must not stay due.
    if (!client) reader.feed = null;
    else reader.feed?.poll(frame, isAnswer)?.sendTo(client);
  }

  /** Returns whether the participant has a new target. */
  #noteTarget(reader: Reader): boolean {
    if (!this.#overview) return false;
    const { end, standing } = itemAt(this.match.boards, itemAt(reader.participant.seats, 0));
    if (end || standing.target === null || standing.target === reader.others[0]) return false;
    reader.others = [standing.target];
    return true;
  }

  /** Returns the seats that it now follows. */
  #register(reader: Reader): number[] {
    const seats = this.#overview ? [...reader.participant.seats, ...reader.others] : [...this.match.boards.keys()];
    for (const seat of reader.feed?.seats ?? []) this.#followers[seat]?.delete(reader);
    for (const seat of seats) this.#followers[seat]?.add(reader);
    return seats;
  }

  /** A player with echo is sent a state several times a second anyway, and the two may share a write. */
  #sendOverview(frame: number, mayWait: boolean): void {
    const state = this.#overview?.next(frame);
    if (!state) return;
    for (const { participant, hasEcho } of this.#readers.values())
      if (participant.client) state.sendTo(participant.client, mayWait && hasEcho);
    for (const client of this.audience.clients) state.sendTo(client);
  }
}
