import { type Ban, ban, type Cancel, type Clock } from "@wellduel/protocol";
import * as z from "zod/mini";
import type { Storage } from "../storage/storage.ts";

const STORE_AGAIN_MS = 2000;

export const banChange = z.object({ ban, isLifted: z.boolean() });
export type BanChange = z.infer<typeof banChange>;

/** The banned addresses and profiles. A change holds at once, and is stored as soon as the database takes it. */
export class BanList {
  #stored = new Map<string, Ban>();
  /** By subject. */
  readonly #unstored = new Map<string, BanChange>();
  /** One use of the database at a time, so that a read never undoes a write that passed it. */
  #work: Promise<unknown> = Promise.resolve();
  #cancelRetry: Cancel | null = null;

  constructor(
    private readonly storage: Storage | undefined,
    private readonly clock: Clock,
    private readonly log: (line: string) => void,
  ) {}

  /** Oldest first. */
  get all(): Ban[] {
    const kept = [...this.#stored.values()].filter(({ subject }) => !this.#unstored.has(subject));
    return [...kept, ...[...this.#unstored.values()].flatMap(({ ban, isLifted }) => (isLifted ? [] : ban))];
  }

  has(subject: string): boolean {
    const change = this.#unstored.get(subject);
    return change ? !change.isLifted : this.#stored.has(subject);
  }

  read(): Promise<void> {
    return this.#inTurn(async () => {
      const bans = (await this.storage?.call("bans")) ?? [];
      this.#stored = new Map(bans.map((each) => [each.subject, each]));
    });
  }

  /** Resolves after the first try at storing them, whatever came of it. */
  change(changes: readonly BanChange[]): Promise<void> {
    for (const each of changes) this.#unstored.set(each.ban.subject, each);
    return this.#store().catch((error) => {
      this.log(`A change of bans holds now, but is not stored yet: ${error instanceof Error ? error.message : error}.`);
      this.#storeLater();
    });
  }

  /** Makes a last try. Returns whether every change is stored. */
  async close(): Promise<boolean> {
    this.#cancelRetry?.();
    if (this.#unstored.size > 0) await this.#store().catch(() => {});
    for (const each of this.#unstored.values()) this.log(`Stopping without storing this: ${JSON.stringify(each)}`);
    return this.#unstored.size === 0;
  }

  #storeLater(): void {
    this.#cancelRetry ??= this.clock.after(STORE_AGAIN_MS, () => {
      this.#cancelRetry = null;
      this.#store().catch(() => this.#storeLater());
    });
  }

  #store(): Promise<void> {
    return this.#inTurn(async () => {
      for (const [subject, change] of [...this.#unstored]) {
        const { ban, isLifted } = change;
        await (isLifted ? this.storage?.call("removeBans", subject, true) : this.storage?.call("addBans", [ban]));
        if (isLifted) this.#stored.delete(subject);
        else this.#stored.set(subject, ban);
        if (this.#unstored.get(subject) === change) this.#unstored.delete(subject);
      }
    });
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#work.then(step);
    this.#work = done.catch(() => {});
    return done;
  }
}
