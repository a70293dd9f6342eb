import type { TournamentEvent } from "../brackets/events.ts";
import type { StoredTournament } from "../storage/tournament-rows.ts";
import { accepted, type TournamentAnswer } from "../storage/tournaments.ts";

const MOST_AT_ONCE = 32;

interface Change {
  readonly events: readonly TournamentEvent[];
  resolve(stored: StoredTournament): void;
  reject(error: unknown): void;
}

/**
 * Writes each tournament's changes one transaction at a time, and those that waited together in one. They all lock one
 * row, so a class that enters at once would otherwise hold every connection to the database. A connection has only one
 * request under way, which bounds the queue.
 */
export class ChangeQueue {
  readonly #waiting = new Map<string, Change[]>();

  constructor(
    private readonly write: (code: string, events: readonly TournamentEvent[]) => Promise<TournamentAnswer>,
  ) {}

  add(code: string, events: readonly TournamentEvent[]): Promise<StoredTournament> {
    return new Promise((resolve, reject) => {
      const waiting = this.#waiting.get(code);
      if (waiting) waiting.push({ events, resolve, reject });
      else void this.#writeAll(code, [{ events, resolve, reject }]);
    });
  }

  async #writeAll(code: string, waiting: Change[]): Promise<void> {
    this.#waiting.set(code, waiting);
    while (waiting.length > 0) await this.#writeTogether(code, waiting.splice(0, MOST_AT_ONCE));
    this.#waiting.delete(code);
  }

  async #writeTogether(code: string, changes: readonly Change[]): Promise<void> {
    const events = changes.flatMap((change) => change.events);
    try {
      const answer = await this.write(code, events);
      // One refusal undoes them all, and does not say whose it is.
      if ("refusal" in answer && changes.length > 1)
        for (const change of changes) await this.#writeTogether(code, [change]);
      else for (const { resolve } of changes) resolve(accepted(answer));
    } catch (error) {
      for (const { reject } of changes) reject(error);
    }
  }
}
