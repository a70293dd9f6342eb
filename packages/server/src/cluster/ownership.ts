import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Hub } from "../hub.ts";
import { recoverRooms } from "../journal/recovery.ts";
import { type JournalWrite, readJournal } from "../storage/journal-tables.ts";
import { retrying } from "../storage/postgres.ts";
import type { RatingChanges } from "../storage/results.ts";
import type { Database } from "../storage/schema.ts";
import { adoptRooms, claimRoom, handOver, renewLease, roomsOf, tidyOwners, writeFenced } from "./ownership-tables.ts";

/** With the countdown of 3 s, this is most of the time from an owner's death until its matches are played again. */
const LEASE_MS = 3000;
const RENEW_MS = 500;

/** The rooms that this node owns. PostgreSQL decides, and the node's own rooms are made to agree with it. */
export class Ownership {
  /** Those whose leases held at the last renewal. */
  nodes: readonly string[] = [];
  problem: string | null = null;
  /** Until the closing of a room has been stored. */
  readonly #epochs = new Map<string, number>();
  readonly #claiming = new Set<string>();
  /** Its lease has been renewed without a gap from the first of these to the second. */
  #renewed = { sinceMs: 0, untilMs: Number.NEGATIVE_INFINITY };
  #round: Promise<void> = Promise.resolve();
  #cancel: Cancel | undefined;

  constructor(
    private readonly node: string,
    private readonly db: Database,
    private readonly hub: Hub,
    /** Sends a room's people off to find its new owner. */
    private readonly scatter: (peerIds: ReadonlySet<string>) => void,
  ) {}

  async start(): Promise<void> {
    await tidyOwners(this.db);
    await this.#keepUp();
  }

  /** After the last write. */
  async handOver(): Promise<void> {
    this.#cancel?.();
    await this.#round;
    await handOver(this.db, this.node).catch((error) => this.#failed(error));
  }

  /** Returns false if the code is in use. */
  async claim(code: string): Promise<boolean> {
    if (this.#epochs.has(code) || this.#claiming.has(code)) return false;
    this.#claiming.add(code);
    try {
      const isMine = await claimRoom(this.db, code, this.node);
      if (isMine) this.#epochs.set(code, 1);
      return isMine;
    } catch {
      throw new Refusal("storage_down");
    } finally {
      this.#claiming.delete(code);
    }
  }

  /** A room that turns out to be lost is closed before this resolves, so its players never hear that a result was stored. */
  async write(write: JournalWrite): Promise<RatingChanges[]> {
    const epochs = new Map([...write.rooms, ...write.results].map(({ code }) => [code, this.#epochs.get(code)]));
    const { changes, closed, lost } = await retrying(() => writeFenced(this.db, this.node, epochs, write));
    for (const code of [...closed, ...lost]) if (this.#epochs.get(code) === epochs.get(code)) this.#giveUp(code);
    return changes;
  }

  #keepUp(): Promise<void> {
    const { clock } = this.hub.services;
    this.#round = this.#renew().then(
      () => {
        if (this.problem) this.hub.log("The lease is being renewed again.");
        this.problem = null;
      },
      (error) => this.#failed(error),
    );
    return this.#round.then(() => {
      if (!this.hub.isClosed) this.#cancel = clock.after(RENEW_MS, () => this.#keepUp());
    });
  }

  async #renew(): Promise<void> {
    const { db, node, hub } = this;
    const { clock, isOverloaded } = hub.services;
    const known = new Map(this.#epochs);
    this.nodes = await renewLease(db, node, LEASE_MS);
    const nowMs = clock.now();
    const hadGap = this.problem !== null || nowMs - this.#renewed.untilMs > LEASE_MS;
    this.#renewed = { sinceMs: hadGap ? nowMs : this.#renewed.sinceMs, untilMs: nowMs };
    if (hub.isClosed) return;
    // After an outage of the database every lease has lapsed, and the others must have their chance to renew.
    if (!isOverloaded() || this.nodes.length === 1)
      await adoptRooms(db, node, this.nodes.length, nowMs - this.#renewed.sinceMs >= LEASE_MS);

    const owned = new Map((await roomsOf(db, node)).map(({ code, epoch }) => [code, epoch]));
    for (const [code, epoch] of known)
      if (owned.get(code) !== epoch && this.#epochs.get(code) === epoch) this.#giveUp(code);
    await this.#load([...owned].filter(([code]) => !this.#epochs.has(code) && !this.#claiming.has(code)));
  }

  async #load(adopted: readonly (readonly [code: string, epoch: number])[]): Promise<void> {
    if (adopted.length === 0) return;
    const { hub } = this;
    const { directory, services } = hub;
    const saved = await readJournal(
      this.db,
      adopted.map(([code]) => code),
    );
    if (hub.isClosed) return;
    for (const [code, epoch] of adopted) this.#epochs.set(code, epoch);
    await recoverRooms(saved, directory, services);
    // Its owner went before it had written anything.
    for (const [code] of adopted) if (!directory.get(code)) services.journal?.closed(code);
    if (saved.length > 0) hub.log(`Took over ${saved.length} rooms.`);
  }

  #giveUp(code: string): void {
    const { directory, services, log } = this.hub;
    const room = directory.get(code);
    const peerIds = new Set(room?.peers.map(({ id }) => id));
    this.#epochs.delete(code);
    room?.close();
    this.scatter(peerIds);
    services.journal?.forget(code);
    if (room) log(`Room ${code} has been taken over by another node.`);
  }

  #failed(error: unknown): void {
    if (!this.problem) this.hub.log(`The lease cannot be renewed: ${error instanceof Error ? error.message : error}.`);
    this.problem = "PostgreSQL cannot be reached";
  }
}
