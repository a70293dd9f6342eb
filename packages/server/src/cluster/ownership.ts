import { type Cancel, Refusal } from "@wellduel/protocol";
import type { JournalWrite } from "../storage/journal-tables.ts";
import { retrying } from "../storage/postgres.ts";
import type { ResultChanges } from "../storage/results.ts";
import { repeat } from "../support/timeout.ts";
import type { LocalNode } from "../topology/topology.ts";
import { CLOSE_CODES } from "../transport/transport.ts";
import { NOBODY, type NodeTables } from "./node-tables.ts";

/** With the countdown of 3 s, this is most of the time from an owner's death until its matches are played again. */
export const LEASE_MS = 3000;
const RENEW_MS = 500;
/** Rooms change hands only around a gap in a lease. This check is for the unforeseen, such as a step of the database's clock. */
const COMPARE_MS = 10_000;
/** A node takes its share of the orphans, but a few are not worth sharing, and a flood would stall its own matches. */
const ADOPTED_AT_ONCE = { least: 10, most: 200 };

/** The rooms that this node owns. PostgreSQL decides, and the node's own rooms are made to agree with it. */
export class Ownership {
  #hasFailed = false;
  /** Until the closing of a room has been stored. */
  readonly #epochs = new Map<string, number>();
  readonly #claiming = new Set<string>();
  /** Its lease has been renewed without a gap from the first of these to the second. */
  #renewed = { sinceMs: 0, untilMs: Number.NEGATIVE_INFINITY };
  #comparedMs = 0;
  #unreadableCount = 0;
  #round: Promise<void> = Promise.resolve();
  #cancel: Cancel | undefined;

  constructor(
    private readonly tables: NodeTables,
    private readonly local: LocalNode,
    private readonly renewLease: () => Promise<void>,
  ) {}

  /** Its lease has run out, as far as it can tell, so its rooms may be another node's by now. */
  get hasLapsed(): boolean {
    return this.local.clock.now() - this.#renewed.untilMs > LEASE_MS;
  }

  /** Whether every room that the database gives to this node is open here. */
  async isUpToDate(): Promise<boolean> {
    await this.#round;
    return !this.#hasFailed;
  }

  /** Closes every room here, without writing anything more of them. */
  giveUpAll(): void {
    for (const code of [...this.#epochs.keys()]) this.#giveUp(code);
  }

  async start(): Promise<void> {
    await this.#keepUp();
    this.#cancel = repeat(this.local.clock, RENEW_MS, () => this.#keepUp());
  }

  /** After the last write. */
  async handOver(): Promise<void> {
    this.#cancel?.();
    await this.#round;
    await this.tables.handOver().catch((error) => this.#failed(error));
  }

  /** Returns false if the code is in use. */
  async claim(code: string): Promise<boolean> {
    if (this.#epochs.has(code) || this.#claiming.has(code)) return false;
    this.#claiming.add(code);
    try {
      const isMine = await this.tables.claim(code);
      if (isMine) this.#epochs.set(code, 1);
      return isMine;
    } catch {
      throw new Refusal("storage_down");
    } finally {
      this.#claiming.delete(code);
    }
  }

  /** A room that turns out to be lost is closed before this resolves, so its players never hear that a result was stored. */
  async write(write: JournalWrite): Promise<ResultChanges[]> {
    const epochs = new Map([...write.rooms, ...write.results].map(({ code }) => [code, this.#epochs.get(code)]));
    const { changes, closed, lost } = await retrying(() => this.tables.writeFenced(epochs, write));
    for (const code of [...closed, ...lost]) if (this.#epochs.get(code) === epochs.get(code)) this.#giveUp(code);
    return changes;
  }

  #keepUp(): Promise<void> {
    this.#round = this.#renew().catch((error) => this.#failed(error));
    return this.#round;
  }

  async #renew(): Promise<void> {
    const { clock } = this.local;
    const askedMs = clock.now();
    await this.renewLease();
    const hadGap = this.#hasFailed || this.hasLapsed;
    this.#renewed = { sinceMs: hadGap ? clock.now() : this.#renewed.sinceMs, untilMs: askedMs };
    if (this.local.isClosed) return;
    // After an outage of the database every lease has lapsed, and the others must have their chance to renew.
    const isSteady = askedMs - this.#renewed.sinceMs >= LEASE_MS;
    const hasAdopted = await this.#adopt([NOBODY, ...(isSteady ? await this.tables.lapsedNodes() : [])]);
    if (hasAdopted || !isSteady || askedMs - this.#comparedMs >= COMPARE_MS) await this.#compare();
    if (this.#hasFailed) this.local.log("The lease is being renewed again.");
    this.#hasFailed = false;
  }

  /** Returns whether it may have taken any. A node with no capacity leaves them to one that has. */
  async #adopt(owners: readonly string[]): Promise<boolean> {
    const { tables, local } = this;
    const count = await tables.countRooms(owners, false);
    const readable = count && (await tables.countRooms(owners, true));
    if (readable === 0 && count > this.#unreadableCount) local.log(`Rooms left for a newer node to read: ${count}.`);
    this.#unreadableCount = readable === 0 ? count : 0;
    if (readable === 0) return false;
    const takers = (await tables.nodes()).filter(({ isLive, hasCapacity }) => isLive && hasCapacity).length;
    if (!local.hasCapacity && takers > 0) return false;
    const { least, most } = ADOPTED_AT_ONCE;
    await tables.adopt(owners, Math.min(most, Math.max(least, Math.ceil(readable / (takers || readable)))));
    return true;
  }

  async #compare(): Promise<void> {
    const known = new Map(this.#epochs);
    const owned = new Map((await this.tables.ownRooms()).map(({ code, epoch }) => [code, epoch]));
    this.#comparedMs = this.local.clock.now();
    for (const [code, epoch] of known)
      if (owned.get(code) !== epoch && this.#epochs.get(code) === epoch) this.#giveUp(code);
    await this.#load([...owned].filter(([code]) => !this.#epochs.has(code) && !this.#claiming.has(code)));
  }

  async #load(adopted: readonly (readonly [code: string, epoch: number])[]): Promise<void> {
    if (adopted.length === 0) return;
    const { local } = this;
    const { directory, journal } = local;
    const saved = await this.tables.readJournal(adopted.map(([code]) => code));
    if (local.isClosed) return;
    for (const [code, epoch] of adopted) this.#epochs.set(code, epoch);
    directory.recover(saved);
    // Its owner went before it had written anything.
    for (const [code] of adopted) if (!directory.isTaken(code)) journal?.closed(code);
    if (saved.length > 0) local.log(`Rooms taken over: ${saved.length}.`);
  }

  /** Its clients connect again, and so find its new owner. */
  #giveUp(code: string): void {
    const { directory, journal, log } = this.local;
    const room = directory.get(code);
    const clients = room?.view.clients ?? [];
    this.#epochs.delete(code);
    room?.close();
    for (const { connection } of clients) connection.close(new Refusal("moving"), CLOSE_CODES.restart);
    for (const { match } of journal?.forget(code) ?? [])
      log(`The result of match ${match} was not stored here: its room has another owner.`);
    if (room) log(`Room ${code} has gone to another node.`);
  }

  #failed(error: unknown): void {
    const cause = error instanceof Error ? error.message : error;
    if (!this.#hasFailed) this.local.log(`The lease cannot be renewed: ${cause}.`);
    this.#hasFailed = true;
  }
}
