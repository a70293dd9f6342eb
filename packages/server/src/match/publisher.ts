import { hasManySeats, itemAt, type Match } from "@wellduel/engine";
import { encode } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Runtime } from "../support/runtime.ts";
import { Audience } from "./audience.ts";
import { Feed } from "./feed.ts";
import type { InputQueue } from "./input-queue.ts";
import { Overview } from "./overview.ts";

/** A player without echo sees their own keys only in states, so those do not wait at any pace. */
const PLAIN_GAP_FRAMES = 1;

/** Whoever plays one seat, or both at one keyboard. It outlasts a dropped connection. */
export interface Participant {
  readonly seats: readonly number[];
  readonly client: Client | null;
  /** For one of the server's own bots. It looks at no other board, so with many seats it is sent none. */
  readonly botLevel?: number | undefined;
}

/** What is sent to one participant. */
interface Reader {
  readonly participant: Participant;
  feed: Feed | null;
  hasEcho: boolean;
  /** The pace that its client was last told. */
  moveFrames: number | null;
  /** With many seats, the boards that it sees in full besides its own: its target, or once it is out, those that it chose. */
  others: readonly number[];
  /** The boards among whose followers it is listed. */
  seats: readonly number[];
}

/** Decides who is told what of a match's boards, and when. */
export class Publisher {
  readonly audience: Audience;
  /** Null where everyone follows every board. */
  readonly #overview: Overview | null;
  readonly #readers = new Map<Participant, Reader>();
  /** By seat: the participants whose feed has that board. A list is replaced, so it may change while it is read. */
  readonly #followers: (readonly Reader[])[];
  /** How many boards had not gone out when every feed was last brought up to date. */
  #leftCount: number;

  constructor(
    private readonly match: Match,
    participants: readonly Participant[],
    private readonly pace: Runtime["pace"],
  ) {
    this.#overview = hasManySeats(match.rules.seats) ? new Overview(match) : null;
    this.audience = new Audience(match, this.#overview, pace);
    this.#followers = match.boards.map(() => []);
    this.#leftCount = match.standings.left.size;
    for (const participant of participants)
      this.#readers.set(participant, {
        participant,
        feed: null,
        hasEcho: false,
        moveFrames: null,
        others: [],
        seats: [],
      });
  }

  /** When a followed board is next due to be sent, if the boards stay as they are. */
  get dueFrame(): number {
    let { dueFrame } = this.audience;
    for (const { feed } of this.#readers.values()) if (feed) dueFrame = Math.min(dueFrame, feed.dueFrame);
    return dueFrame;
  }

  /** Starts the participant's feed over, with a complete state. */
  restart(participant: Participant, inputs: InputQueue | null, epoch: number | undefined, frame: number): void {
    const reader = this.#readers.get(participant);
    if (!reader) return;
    // The old feed may be another connection's, and this one has had no complete state yet.
    reader.feed = null;
    this.#sendPlaces(frame);
    const isOut = this.#overview !== null && itemAt(this.match.boards, itemAt(participant.seats, 0)).end !== null;
    const { pace } = this;
    const gapFrames = () => (inputs ? pace().opponentFrames : isOut ? pace().spectatorFrames : PLAIN_GAP_FRAMES);
    this.#noteTarget(reader);
    const seats = this.#register(reader);
    reader.hasEcho = inputs !== null;
    reader.feed = participant.client && new Feed(this.match, seats, { gapFrames, inputs, epoch }, frame);
    if (participant.client) this.sendComplete(participant.client, frame);
  }

  sendComplete(client: Client, frame: number): void {
    this.#sendPlaces(frame);
    const reader = this.#readerOf(client);
    if (!reader?.feed) {
      this.audience.sendCompleteTo(client, frame);
      return;
    }
    this.audience.remove(client);
    reader.feed.complete(frame, this.#overview).sendTo(client);
    this.#tellPace(reader, client);
  }

  /** Call it before everyone is sent a complete state. */
  refreshOverview(frame: number): void {
    this.#sendOverview(frame, false);
  }

  /** The seats are ones that play, and the client is not in play itself. */
  follow(client: Client, seats: readonly number[], frame: number): void {
    const reader = this.#readerOf(client);
    this.#sendPlaces(frame);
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
    for (const reader of itemAt(this.#followers, seat))
      this.#poll(reader, frame, isAnswer && reader.participant === participant);
    this.audience.publishFor(seat, frame);
  }

  publish(frame: number): void {
    this.#sendPlaces(frame);
    for (const reader of this.#readers.values()) this.#poll(reader, frame, false);
    this.audience.publish(frame);
    if (this.#overview && frame >= this.#overview.dueFrame) this.#sendOverview(frame, true);
  }

  /** Sends whatever is unsent, due or not. */
  flush(frame: number): void {
    this.#leftCount = this.match.standings.left.size;
    this.#sendOverview(frame, false);
    for (const { participant, feed } of this.#readers.values())
      if (participant.client) feed?.flush(frame)?.sendTo(participant.client);
    this.audience.flush(frame);
  }

  /**
   * A board that has gone out is sent on every feed together. A reader who is started from a feed's last state is then
   * never told that a place which it has heard of is not settled.
   */
  #sendPlaces(frame: number): void {
    if (this.#overview && this.match.standings.left.size !== this.#leftCount) this.flush(frame);
  }

  #readerOf(client: Client): Reader | undefined {
    return [...this.#readers.values()].find(({ participant }) => participant.client === client);
  }

  #poll(reader: Reader, frame: number, isAnswer: boolean): void {
    const { client } = reader.participant;
    if (this.#noteTarget(reader)) reader.feed?.follow(this.#register(reader));
    // One who has left keeps a feed that nobody reads, which must not stay due.
    if (!client) reader.feed = null;
    if (!client || !reader.feed) return;
    if (reader.moveFrames !== this.pace().moveFrames) this.#tellPace(reader, client);
    reader.feed.poll(frame, isAnswer)?.sendTo(client);
  }

  #tellPace(reader: Reader, { features, connection }: Client): void {
    const frames = this.pace().moveFrames;
    reader.moveFrames = frames;
    if (reader.hasEcho && features.includes("pace")) connection.send(encode({ type: "pace", frames }));
  }

  /** Returns whether the participant has a new target. */
  #noteTarget(reader: Reader): boolean {
    if (!this.#overview || reader.participant.botLevel) return false;
    const { end, standing } = itemAt(this.match.boards, itemAt(reader.participant.seats, 0));
    if (end || standing.target === null || standing.target === reader.others[0]) return false;
    reader.others = [standing.target];
    return true;
  }

  /** Returns the seats that it now follows. */
  #register(reader: Reader): number[] {
    const seats = this.#overview ? [...reader.participant.seats, ...reader.others] : [...this.match.boards.keys()];
    const followers = this.#followers;
    for (const seat of reader.seats) followers[seat] = itemAt(followers, seat).filter((each) => each !== reader);
    for (const seat of seats) followers[seat] = [...itemAt(followers, seat), reader];
    reader.seats = seats;
    return seats;
  }

  /** A player with echo is sent a state several times a second anyway, and the two may share a write. */
  #sendOverview(frame: number, mayWait: boolean): void {
    const state = this.#overview?.next(frame);
    if (!state) return;
    for (const { participant, feed, hasEcho } of this.#readers.values())
      if (participant.client && feed && !participant.botLevel) state.sendTo(participant.client, mayWait && hasEcho);
    for (const client of this.audience.clients) state.sendTo(client);
  }
}
