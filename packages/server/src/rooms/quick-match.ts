import type { Cancel } from "@wellduel/protocol";
import type { Services } from "../services.ts";
import type { RoomDirectory } from "./directory.ts";
import type { Room } from "./room.ts";
import { COUNTDOWN_MS } from "./round.ts";
import { newSetup } from "./setup.ts";

export const PAIR_EVERY_MS = 1000;
/** How far apart two ratings may be: at first, and more for each second that the longer waiter has waited. */
const FIRST_GAP = 100;
const GAP_A_SECOND = 25;

export interface Seeker {
  readonly id: string;
  readonly address: string;
  readonly profile: string | null;
  /** Asked before each pairing. One that says no has left the queue. */
  keepsPlace(): boolean;
  /** Leaves the queue and any room, and sits in this one. */
  matchedIn(room: Room): void;
}

export interface Queue {
  add(seeker: Seeker, rating: number): void;
  /** Returns whether they were waiting. */
  remove(seeker: Seeker): boolean;
}

interface Waiting {
  readonly profile: string | null;
  readonly rating: number;
  readonly waitedMs: number;
}

interface Place {
  readonly seeker: Seeker;
  readonly rating: number;
  readonly sinceMs: number;
}

/** Neighbours in rating are paired, the closest first. */
export function pairsOf<Each extends Waiting>(waiting: readonly Each[]): [Each, Each][] {
  const sorted = waiting.toSorted((a, b) => a.rating - b.rating);
  const near = sorted.flatMap((low, index): [Each, Each][] => {
    const high = sorted[index + 1];
    if (!high || (low.profile !== null && low.profile === high.profile)) return [];
    const allowed = FIRST_GAP + (GAP_A_SECOND * Math.max(low.waitedMs, high.waitedMs)) / 1000;
    return high.rating - low.rating <= allowed ? [[low, high]] : [];
  });
  const taken = new Set<Each>();
  const gapOf = ([low, high]: [Each, Each]) => high.rating - low.rating;
  return near
    .sort((a, b) => gapOf(a) - gapOf(b))
    .filter(([low, high]) => !taken.has(low) && !taken.has(high) && taken.add(low).add(high));
}

/** Starts the match of two who have been seated. */
export function startQuickMatch(room: Room): void {
  room.run(() =>
    room.startRound(
      COUNTDOWN_MS,
      room.seating.players.every(({ profile }) => profile !== null),
    ),
  );
}

/** The queue. Each connection has one place, so their limit bounds it. */
export class QuickMatch implements Queue {
  readonly #places = new Map<Seeker, Place>();
  #cancel: Cancel | null = null;

  constructor(
    private readonly directory: RoomDirectory,
    private readonly services: Services,
  ) {}

  add(seeker: Seeker, rating: number): void {
    if (!this.#places.has(seeker)) this.#places.set(seeker, { seeker, rating, sinceMs: this.services.clock.now() });
    this.#schedule();
  }

  remove(seeker: Seeker): boolean {
    const wasWaiting = this.#places.delete(seeker);
    this.#schedule();
    return wasWaiting;
  }

  #schedule(): void {
    if (this.#places.size < 2) {
      this.#cancel?.();
      this.#cancel = null;
      return;
    }
    this.#cancel ??= this.services.clock.after(PAIR_EVERY_MS, () => {
      this.#cancel = null;
      this.#pairUp();
      this.#schedule();
    });
  }

  #pairUp(): void {
    const nowMs = this.services.clock.now();
    const waiting = [...this.#places.values()]
      .filter(({ seeker }) => seeker.keepsPlace())
      .map(({ seeker, rating, sinceMs }) => ({ seeker, rating, profile: seeker.profile, waitedMs: nowMs - sinceMs }));
    for (const pair of pairsOf(waiting)) {
      const seekers = pair.map(({ seeker }) => seeker);
      // With no room to be had, both keep their places for the next try.
      this.directory.create(newSetup(2, {}), pair[0].seeker.address).then(
        (room) => this.#start(room, seekers),
        () => {},
      );
    }
  }

  #start(room: Room, seekers: readonly Seeker[]): void {
    if (!seekers.every((seeker) => this.#places.has(seeker) && seeker.keepsPlace())) return;
    for (const seeker of seekers) seeker.matchedIn(room);
    startQuickMatch(room);
  }
}
