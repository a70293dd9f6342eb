import type { Cancel, Clock } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import type { Room } from "../rooms/room.ts";
import { newSetup } from "../rooms/setup.ts";

export const PAIR_EVERY_MS = 1000;
/** How far apart two ratings may be: at first, and more for each second that the longer waiter has waited. */
const FIRST_GAP = 100;
const GAP_PER_SECOND = 25;

/** One client's request for a quick match. */
export interface Ticket {
  readonly client: Client;
  /** Asked before each pairing. One that says no has left the queue. */
  isStillWaiting(): boolean;
  /** Leaves the queue and any room, and sits in this one. */
  matchedIn(room: Room): void;
}

export interface MatchQueue {
  add(ticket: Ticket, rating: number): void;
  /** Returns whether it was waiting. */
  remove(ticket: Ticket): boolean;
}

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

/** The queue. Each connection has one ticket, so the limit on connections bounds it. */
export class QuickMatch implements MatchQueue {
  readonly #waiting = new Map<Ticket, { readonly rating: number; readonly sinceMs: number }>();
  #cancel: Cancel | null = null;

  constructor(
    private readonly directory: Pick<RoomDirectory, "create">,
    private readonly clock: Clock,
  ) {}

  add(ticket: Ticket, rating: number): void {
    if (!this.#waiting.has(ticket)) this.#waiting.set(ticket, { rating, sinceMs: this.clock.now() });
    this.#schedule();
  }

  remove(ticket: Ticket): boolean {
    const wasWaiting = this.#waiting.delete(ticket);
    this.#schedule();
    return wasWaiting;
  }

  #schedule(): void {
    if (this.#waiting.size < 2) {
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
    const nowMs = this.clock.now();
    const candidates = [...this.#waiting]
      .filter(([ticket]) => ticket.isStillWaiting())
      .map(([ticket, { rating, sinceMs }]) => ({
        ticket,
        rating,
        profile: ticket.client.profile,
        waitedMs: nowMs - sinceMs,
      }));
    for (const [low, high] of pairsOf(candidates)) {
      // If no room can be made, both stay in the queue for the next try.
      this.directory.create(newSetup(2, {}), low.ticket.client.connection.address).then(
        (room) => this.#start(room, [low.ticket, high.ticket]),
        () => {},
      );
    }
  }

  #start(room: Room, tickets: readonly Ticket[]): void {
    if (!tickets.every((ticket) => this.#waiting.has(ticket) && ticket.isStillWaiting())) return;
    for (const ticket of tickets) ticket.matchedIn(room);
    room.lobby.startQuickMatch();
  }
}
