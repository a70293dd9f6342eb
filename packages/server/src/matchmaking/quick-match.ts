import type { RuleSetName } from "@wellduel/engine";
import { type Cancel, type Clock, QUICK_MATCH } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import type { Room } from "../rooms/room.ts";
import { newSetup, type RoomSetup } from "../rooms/setup.ts";

export const PAIR_EVERY_MS = 1000;
/** How far apart two ratings may be: at first, and more for each second that the longer waiter has waited. */
const FIRST_GAP = 100;
const GAP_PER_SECOND = 25;
/** Starting a long queue's matches all together would hold up the keys of those who are playing. */
const ROOMS_AT_ONCE = { most: 8, gapMs: 10 };

/** What the operator has chosen for quick match. */
export interface QuickMatchFormat {
  readonly rules: RuleSetName;
  readonly firstTo: number;
}

/** One client's request for a quick match. */
export interface Ticket {
  readonly client: Client;
  /** Asked before each pairing. One that says no has left the queue. */
  isStillWaiting(): boolean;
  /** Leaves the queue and any room, and sits in this one. */
  matchedIn(room: Room): void;
}

type Pair = readonly [Ticket, Ticket];

interface Candidate {
  readonly profile: string | null;
  readonly rating: number;
  readonly waitedMs: number;
}

/** Neighbours in rating are paired, the closest first. */
export function pairsOf<Each extends Candidate>(waiting: readonly Each[]): [Each, Each][] {
  const sorted = waiting.toSorted((a, b) => a.rating - b.rating);
  const near = sorted.flatMap((low, index): [Each, Each][] => {
    const high = sorted[index + 1];
    if (!high || (low.profile !== null && low.profile === high.profile)) return [];
    const allowed = FIRST_GAP + (GAP_PER_SECOND * Math.max(low.waitedMs, high.waitedMs)) / 1000;
    return high.rating - low.rating <= allowed ? [[low, high]] : [];
  });
  const taken = new Set<Each>();
  const gapOf = ([low, high]: [Each, Each]) => high.rating - low.rating;
  return near
    .sort((a, b) => gapOf(a) - gapOf(b))
    .filter(([low, high]) => !taken.has(low) && !taken.has(high) && taken.add(low).add(high));
}

interface Place {
  readonly rating: number;
  readonly sinceMs: number;
  /** A room is being made for it. */
  isPaired: boolean;
}

/**
 * The queue. Each connection has one ticket, so the limit on connections bounds it. A ticket leaves only when its match
 * starts. In a cluster each node has a queue, and two players who suit each other are first brought to one node.
 */
export class QuickMatch {
  readonly #places = new Map<Ticket, Place>();
  #cancel: Cancel | null = null;
  #expectingUntilMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly directory: Pick<RoomDirectory, "create">,
    private readonly clock: Clock,
    private readonly format: QuickMatchFormat = QUICK_MATCH,
  ) {}

  /** Those who are free to be paired. */
  candidates(): (Candidate & { readonly ticket: Ticket })[] {
    const nowMs = this.clock.now();
    return [...this.#places]
      .filter(([ticket, { isPaired }]) => !isPaired && ticket.isStillWaiting())
      .map(([ticket, { rating, sinceMs }]) => ({
        ticket,
        rating,
        profile: ticket.client.profile,
        waitedMs: nowMs - sinceMs,
      }));
  }

  has(ticket: Ticket): boolean {
    return this.#places.has(ticket);
  }

  isFree(ticket: Ticket): boolean {
    return this.#places.get(ticket)?.isPaired === false && ticket.isStillWaiting();
  }

  add(ticket: Ticket, rating: number): void {
    const nowMs = this.clock.now();
    if (!this.has(ticket)) this.#places.set(ticket, { rating, sinceMs: nowMs, isPaired: false });
    if (nowMs < this.#expectingUntilMs) this.#pairUp();
    this.#schedule();
  }

  /** Returns whether it was waiting. */
  remove(ticket: Ticket): boolean {
    const wasWaiting = this.#places.delete(ticket);
    this.#schedule();
    return wasWaiting;
  }

  /** Someone's opponent is on the way from another node, so for this long a newcomer is paired at once. */
  expectOpponent(ms: number): void {
    this.#expectingUntilMs = this.clock.now() + ms;
  }

  #schedule(): void {
    if (this.#places.size < 2) {
      this.#cancel?.();
      this.#cancel = null;
      return;
    }
    this.#cancel ??= this.clock.after(PAIR_EVERY_MS, () => {
      this.#cancel = null;
      this.#pairUp();
      this.#schedule();
    });
  }

  #pairUp(): void {
    this.#makeRooms(pairsOf(this.candidates()).map(([low, high]) => [low.ticket, high.ticket]));
  }

  #makeRooms(pairs: readonly Pair[]): void {
    const { most, gapMs } = ROOMS_AT_ONCE;
    for (const pair of pairs.slice(0, most)) if (pair.every((ticket) => this.isFree(ticket))) this.#makeRoom(pair);
    if (pairs.length > most) this.clock.after(gapMs, () => this.#makeRooms(pairs.slice(most)));
  }

  #makeRoom(pair: Pair): void {
    const places = pair.flatMap((ticket) => this.#places.get(ticket) ?? []);
    for (const place of places) place.isPaired = true;
    this.directory
      .create(this.#setupFor(pair), pair[0].client.connection.address)
      .then(
        (room) => this.#start(room, pair),
        // If no room can be made, both stay in the queue for the next try.
        () => {},
      )
      .finally(() => {
        for (const place of places) place.isPaired = false;
      });
  }

  /** A client without `customRules` expects one modern game, and would not know that leaving after it loses a series. */
  #setupFor(pair: Pair): RoomSetup {
    const { rules, firstTo } = this.format;
    const knowSeries = pair.every(({ client }) => client.features.includes("customRules"));
    return newSetup(2, knowSeries ? { rules, settings: { firstTo } } : {});
  }

  #start(room: Room, tickets: Pair): void {
    if (!tickets.every((ticket) => this.has(ticket) && ticket.isStillWaiting())) {
      room.close();
      return;
    }
    for (const ticket of tickets) ticket.matchedIn(room);
    room.lobby.startQuickMatch();
  }
}
