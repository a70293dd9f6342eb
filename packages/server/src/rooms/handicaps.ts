import { itemAt } from "@wellduel/engine";
import { isLasting, NO_HANDICAP } from "@wellduel/protocol";
import type { RoomSnapshot } from "../journal/snapshot.ts";
import type { Player } from "./roster.ts";
import type { Rounds } from "./rounds.ts";

const MOST_PEOPLE = 50;

/** The settings give a handicap by seat, but it belongs to a person: it leaves the seat with them, and comes back with them. */
export class Handicaps {
  /** Of those who have no seat just now. */
  #unseated: RoomSnapshot["handicaps"] = [];

  constructor(private readonly rounds: Pick<Rounds, "setup" | "setHandicap">) {}

  get saved(): RoomSnapshot["handicaps"] {
    return this.#unseated.filter(([person]) => isLasting(person));
  }

  restore(saved: RoomSnapshot["handicaps"]): void {
    this.#unseated = saved;
  }

  /** One who has none takes whatever the host has set for the free seat. */
  seated({ person, seats }: Player): void {
    const [, percent] = this.#unseated.find(([each]) => each === person) ?? [];
    if (percent !== undefined) this.rounds.setHandicap(itemAt(seats, 0), percent);
    this.#forget(person);
  }

  unseated({ person, seats }: Player): void {
    const percent = this.rounds.setup.settings.garbagePercent[itemAt(seats, 0)] ?? NO_HANDICAP;
    this.#forget(person);
    if (percent !== NO_HANDICAP) this.#unseated = [...this.#unseated.slice(1 - MOST_PEOPLE), [person, percent]];
    for (const seat of seats) this.rounds.setHandicap(seat, NO_HANDICAP);
  }

  #forget(person: string): void {
    this.#unseated = this.#unseated.filter(([each]) => each !== person);
  }
}
