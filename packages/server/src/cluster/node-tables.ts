import { type RawBuilder, sql } from "kysely";
import { type JournalWrite, readJournal, SNAPSHOT_VERSION, writeRoomsAndResults } from "../storage/journal-tables.ts";
import type { ResultChanges } from "../storage/results.ts";
import type { Database } from "../storage/schema.ts";
import { type Peer, peer } from "./messages.ts";

/** Owns the rooms that have been handed over, and has no lease. */
export const NOBODY = "";
const FORGET_NODE_MS = 24 * 60 * 60_000;
const NODES_TRIED_FOR_A_ROOM = 3;
const PEER_COLUMNS = ["id", "name", "url", "fingerprint"] as const;

/** The database's clock is the only one that leases go by. */
const POSTGRES_NOW_MS = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

/** The nodes' leases and the rooms' owners. Apart from `tidy`, rooms are found only by an index. */
export class NodeTables {
  /** `urgent` is for what must not wait behind players' queries. */
  constructor(
    private readonly node: string,
    private readonly db: Database,
    private readonly urgent: Database,
    private readonly nowMs: () => RawBuilder<number> = () => POSTGRES_NOW_MS,
  ) {}

  /** Forgets nodes that are long gone, and offers up their rooms and those that a lone server left in the journal. */
  async tidy(): Promise<void> {
    await sql`delete from nodes where lease_ends_ms < ${this.nowMs()} - ${FORGET_NODE_MS}`.execute(this.db);
    await sql`update room_owners set node = ${NOBODY} where node not in (select id from nodes)`.execute(this.db);
    await sql`insert into room_owners (code, node, epoch)
      select code, ${NOBODY}, 0 from live_rooms where true on conflict do nothing`.execute(this.db);
  }

  /** `rooms` is null for a node with no capacity. */
  async renewLease(self: Peer, leaseMs: number, hasRedis: boolean, rooms: number | null): Promise<void> {
    const endsMs = sql<number>`${this.nowMs()} + ${leaseMs}`;
    const row = { ...self, rooms, lease_ends_ms: endsMs, has_redis: Number(hasRedis) };
    const insert = this.urgent.insertInto("nodes").values(row);
    await insert.onConflict((clash) => clash.column("id").doUpdateSet(row)).execute();
  }

  /** `peer` is undefined for a node of the first release. */
  async nodes() {
    const query = this.urgent.selectFrom("nodes").selectAll().select(this.nowMs().as("now_ms"));
    return (await query.execute()).map((row) => ({
      ...{ id: row.id, peer: peer.safeParse(row).data, isLive: row.lease_ends_ms > row.now_ms },
      ...{ hasRedis: row.has_redis === 1, hasCapacity: row.rooms !== null },
    }));
  }

  async lapsedNodes(): Promise<string[]> {
    const query = this.urgent.selectFrom("nodes").select("id").where("lease_ends_ms", "<=", this.nowMs());
    return (await query.execute()).map(({ id }) => id);
  }

  /** A few nodes with capacity, the emptiest first. */
  async leastLoaded(): Promise<Peer[]> {
    const query = this.#live.select(PEER_COLUMNS).where("rooms", "is not", null).orderBy("rooms");
    return (await query.limit(NODES_TRIED_FOR_A_ROOM).execute()).map((row) => peer.parse(row));
  }

  /** Undefined if there is no such room, and null while it is between owners. */
  async ownerOf(code: string): Promise<Peer | null | undefined> {
    const row = await this.db
      .selectFrom("room_owners")
      .leftJoin("nodes", (join) => join.onRef("id", "=", "node").on("lease_ends_ms", ">", this.nowMs()))
      .select(PEER_COLUMNS)
      .where("code", "=", code)
      .executeTakeFirst();
    return row && (peer.safeParse(row).data ?? null);
  }

  /** Returns false if the code is in use. */
  async claim(code: string): Promise<boolean> {
    const insert = this.urgent.insertInto("room_owners").values({ code, node: this.node, epoch: 1 });
    const claim = insert.onConflict((clash) => clash.doNothing());
    return (await claim.returning("code").executeTakeFirst()) !== undefined;
  }

  ownRooms(): Promise<{ code: string; epoch: number }[]> {
    return this.urgent.selectFrom("room_owners").select(["code", "epoch"]).where("node", "=", this.node).execute();
  }

  readJournal(codes: readonly string[]) {
    return readJournal(this.urgent, codes);
  }

  /** With `onlyReadable`, those of a later snapshot version are left out. */
  async countRooms(owners: readonly string[], onlyReadable: boolean): Promise<number> {
    const counting = this.#roomsOf(owners, onlyReadable).select(({ fn }) => fn.countAll<number>().as("count"));
    return (await counting.executeTakeFirstOrThrow()).count;
  }

  /** Takes readable rooms from those of the owners that still have no lease. Each gets a new epoch. */
  async adopt(owners: readonly string[], most: number): Promise<void> {
    const orphans = this.#roomsOf(owners, true).where("node", "not in", this.#live.select("id"));
    await this.urgent
      .updateTable("room_owners")
      .set((row) => ({ node: this.node, epoch: row("epoch", "+", 1) }))
      .where("code", "in", orphans.select("code").limit(most).forUpdate().skipLocked())
      .execute();
  }

  async handOver(): Promise<void> {
    await this.urgent.updateTable("room_owners").set({ node: NOBODY }).where("node", "=", this.node).execute();
    // The row stays until the next `tidy`, so that a room whose claim commits after this is still found.
    await this.urgent.updateTable("nodes").set({ lease_ends_ms: 0 }).where("id", "=", this.node).execute();
  }

  /**
   * Writes only what belongs to rooms that the node still owns, in the epoch that it knows. Their rows stay locked until
   * the commit, so nobody takes a room over in between. `lost` has the codes of the others.
   */
  writeFenced(epochs: ReadonlyMap<string, number | undefined>, { rooms, results }: JournalWrite) {
    const codes = [...epochs.keys()];
    return this.urgent.transaction().execute(async (transaction) => {
      const mine = transaction.selectFrom("room_owners").select(["code", "epoch"]).where("node", "=", this.node);
      const rows = epochs.size === 0 ? [] : await mine.where("code", "in", codes).forShare().execute();
      const owned = new Set(rows.filter(({ code, epoch }) => epochs.get(code) === epoch).map(({ code }) => code));
      const isOwned = ({ code }: { readonly code: string }) => owned.has(code);
      const allowed = { rooms: rooms.filter(isOwned), results: results.filter(isOwned) };
      const stored = await writeRoomsAndResults(transaction, allowed);
      const closed = allowed.rooms.filter(({ snapshot }) => snapshot === null).map(({ code }) => code);
      if (closed.length > 0) await transaction.deleteFrom("room_owners").where("code", "in", closed).execute();
      const changes = results.map(
        (result): ResultChanges => stored[allowed.results.indexOf(result)] ?? { ratings: [] },
      );
      return { changes, closed, lost: codes.filter((code) => !owned.has(code)) };
    });
  }

  get #live() {
    return this.db.selectFrom("nodes").where("lease_ends_ms", ">", this.nowMs());
  }

  #roomsOf(owners: readonly string[], onlyReadable: boolean) {
    const rooms = this.urgent.selectFrom("room_owners").where("node", "in", owners);
    const version = sql<number>`coalesce((select version from live_rooms where code = room_owners.code), 0)`;
    return onlyReadable ? rooms.where(version, "<=", SNAPSHOT_VERSION) : rooms;
  }
}
