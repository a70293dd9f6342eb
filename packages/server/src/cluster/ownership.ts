import { type Cancel, Refusal } from "@wellduel/protocol";
import { type JournalWrite, readJournal } from "../storage/journal-tables.ts";
import { retrying } from "../storage/postgres.ts";
import type { RatingChanges } from "../storage/results.ts";
import type { Database } from "../storage/schema.ts";
import type { LocalNode } from "../topology/topology.ts";
import {
  adoptRooms,
  claimRoom,
  handOver,
  releaseRooms,
  renewLease,
  roomsOf,
  tidyOwners,
  writeFenced,
} from "./ownership-tables.ts";

/** With the countdown of 3 s, this is most of the time from an owner's death until its matches are played again. */
const LEASE_MS = 3000;
const RENEW_MS = 500;

/** The rooms that this node owns. PostgreSQL decides, and the node's own rooms are made to agree with it. */
export class Ownership {
  /** Those whose leases held at the last renewal. */
  nodes: readonly string[] = [];
  #failure: string | null = null;
  /** Until the closing of a room has been stored. */
  readonly #epochs = new Map<string, number>();
  readonly #claiming = new Set<string>();
  /** Its lease has been renewed without a gap from the first of these to the second. */
  #renewed = { sinceMs: 0, untilMs: Number.NEGATIVE_INFINITY };
  /** When it last had Redis, or no other node had. */
  #keptUpMs = Number.POSITIVE_INFINITY;
  #round: Promise<void> = Promise.resolve();
  #cancel: Cancel | undefined;

  constructor(
    private readonly node: string,
    private readonly db: Database,
    private readonly local: LocalNode,
    /** Makes a room's clients reconnect, to find its new owner. */
    private readonly forceReconnect: (clientIds: ReadonlySet<string>) => void,
    private readonly hasRedis: () => boolean,
  ) {}

  /** Its lease has run out, as far as it can tell, so its rooms may be another node's by now. */
  get hasLapsed(): boolean {
    return this.local.clock.now() - this.#renewed.untilMs > LEASE_MS;
  }

  /** It has been without Redis for a whole lease, while another node has had it. */
  get isLeftOut(): boolean {
    return this.#renewed.untilMs - this.#keptUpMs > LEASE_MS;
  }

  /** Closes every room here, without writing anything more of them. */
  giveUpAll(): void {
    for (const code of [...this.#epochs.keys()]) this.#giveUp(code);
  }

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
    const { clock } = this.local;
    this.#round = this.#renew().then(
      () => {
        if (this.#failure) this.local.log("The lease is being renewed again.");
        this.#failure = null;
      },
      (error) => this.#failed(error),
    );
    return this.#round.then(() => {
      if (!this.local.isClosed) this.#cancel = clock.after(RENEW_MS, () => this.#keepUp());
    });
  }

  async #renew(): Promise<void> {
    const { db, node, local } = this;
    const { clock, isOverloaded } = local;
    const known = new Map(this.#epochs);
    const { live, withRedis } = await renewLease(db, node, LEASE_MS, this.hasRedis());
    const nowMs = clock.now();
    this.nodes = live;
    if (this.hasRedis() || withRedis === 0) this.#keptUpMs = nowMs;
    const hadGap = this.#failure !== null || nowMs - this.#renewed.untilMs > LEASE_MS;
    this.#renewed = { sinceMs: hadGap ? nowMs : this.#renewed.sinceMs, untilMs: nowMs };
    if (local.isClosed) return;
    if (this.isLeftOut) {
      // Players on other nodes cannot reach its rooms, and would lose their matches for it.
      this.giveUpAll();
      await releaseRooms(db, node);
      return;
    }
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
    const { local } = this;
    const { directory, journal } = local;
    const saved = await readJournal(
      this.db,
      adopted.map(([code]) => code),
    );
    if (local.isClosed) return;
    for (const [code, epoch] of adopted) this.#epochs.set(code, epoch);
    directory.recover(saved);
    // Its owner went before it had written anything.
    for (const [code] of adopted) if (!directory.isTaken(code)) journal?.closed(code);
    if (saved.length > 0) local.log(`Took over ${saved.length} rooms.`);
  }

  #giveUp(code: string): void {
    const { directory, journal, log } = this.local;
    const room = directory.get(code);
    const clientIds = new Set(room?.view.clients.map(({ id }) => id));
    this.#epochs.delete(code);
    room?.close();
    this.forceReconnect(clientIds);
    for (const { match } of journal?.forget(code) ?? [])
      log(`The result of match ${match} was not stored here: its room has another owner.`);
    if (room) log(`Room ${code} has gone to another node.`);
  }

  #failed(error: unknown): void {
    if (!this.#failure)
      this.local.log(`The lease cannot be renewed: ${error instanceof Error ? error.message : error}.`);
    this.#failure = String(error);
  }
}
