import { sql } from "kysely";
import { type JournalWrite, writeRoomsAndResults } from "../storage/journal-tables.ts";
import type { RatingChanges } from "../storage/results.ts";
import type { Database } from "../storage/schema.ts";

/** Owns the rooms that have been handed over, and has no lease. */
const NOBODY = "";
/** A node takes its share of the orphans, but a few are not worth sharing, and a flood would stall its own matches. */
const ADOPTED_AT_ONCE = { least: 10, most: 200 };

/** The database's clock is the only one that leases go by. */
const NOW_MS = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

const liveNodes = (db: Database) => db.selectFrom("nodes").select("id").where("lease_ends_ms", ">", NOW_MS);

/** Gives the nodes whose leases hold, and how many of them can reach Redis. */
export async function renewLease(db: Database, node: string, leaseMs: number, hasRedis: boolean) {
  const lease = { lease_ends_ms: sql<number>`${NOW_MS} + ${leaseMs}`, has_redis: Number(hasRedis) };
  await db
    .insertInto("nodes")
    .values({ id: node, ...lease })
    .onConflict((clash) => clash.column("id").doUpdateSet(lease))
    .execute();
  const rows = await liveNodes(db).select("has_redis").execute();
  return { live: rows.map(({ id }) => id), withRedis: rows.filter(({ has_redis }) => has_redis).length };
}

/** For a node that starts: offers up the rooms that a lone server left in the journal, and forgets nodes that are long gone. */
export async function tidyOwners(db: Database): Promise<void> {
  const unowned = db.selectFrom("live_rooms").select(["code", sql.lit(NOBODY).as("node"), sql.lit(0).as("epoch")]);
  await db
    .insertInto("room_owners")
    .columns(["code", "node", "epoch"])
    .expression(unowned)
    .onConflict((clash) => clash.doNothing())
    .execute();
  await db.deleteFrom("nodes").where("lease_ends_ms", "<", sql<number>`${NOW_MS} - 86400000`).execute();
}

/** Returns false if the code is in use. */
export async function claimRoom(db: Database, code: string, node: string): Promise<boolean> {
  const claim = db
    .insertInto("room_owners")
    .values({ code, node, epoch: 1 })
    .onConflict((clash) => clash.doNothing());
  return (await claim.returning("code").executeTakeFirst()) !== undefined;
}

export async function ownerOf(db: Database, code: string): Promise<string | undefined> {
  return (await db.selectFrom("room_owners").select("node").where("code", "=", code).executeTakeFirst())?.node;
}

export function roomsOf(db: Database, node: string): Promise<{ code: string; epoch: number }[]> {
  return db.selectFrom("room_owners").select(["code", "epoch"]).where("node", "=", node).execute();
}

/** Takes rooms that were handed over, and with `fromLapsed` those whose owner's lease has run out. Each gets a new epoch. */
export async function adoptRooms(db: Database, node: string, nodeCount: number, fromLapsed: boolean): Promise<void> {
  const owners = db.selectFrom("room_owners");
  const orphans = fromLapsed ? owners.where("node", "not in", liveNodes(db)) : owners.where("node", "=", NOBODY);
  const { count } = await orphans.select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  if (count === 0) return;
  const share = Math.min(ADOPTED_AT_ONCE.most, Math.max(ADOPTED_AT_ONCE.least, Math.ceil(count / nodeCount)));
  await db
    .updateTable("room_owners")
    .set((row) => ({ node, epoch: row("epoch", "+", 1) }))
    .where("code", "in", orphans.select("code").limit(share).forUpdate().skipLocked())
    .execute();
}

export async function releaseRooms(db: Database, node: string): Promise<void> {
  await db.updateTable("room_owners").set({ node: NOBODY }).where("node", "=", node).execute();
}

export async function handOver(db: Database, node: string): Promise<void> {
  await releaseRooms(db, node);
  await db.deleteFrom("nodes").where("id", "=", node).execute();
}

/**
 * Writes only what belongs to rooms that the node still owns, in the epoch that it knows. Their rows stay locked until
 * the commit, so nobody takes a room over in between. `lost` has the codes of the others.
 */
export function writeFenced(
  db: Database,
  node: string,
  epochs: ReadonlyMap<string, number | undefined>,
  { rooms, results }: JournalWrite,
) {
  return db.transaction().execute(async (transaction) => {
    const mine = transaction.selectFrom("room_owners").select(["code", "epoch"]).where("node", "=", node);
    const rows = await mine
      .where(sql<boolean>`code = any(${[...epochs.keys()]})`)
      .forShare()
      .execute();
    const owned = new Set(rows.filter(({ code, epoch }) => epochs.get(code) === epoch).map(({ code }) => code));
    const isOwned = ({ code }: { readonly code: string }) => owned.has(code);
    const allowed = { rooms: rooms.filter(isOwned), results: results.filter(isOwned) };
    const stored = await writeRoomsAndResults(transaction, allowed);
    const closed = allowed.rooms.filter(({ snapshot }) => snapshot === null).map(({ code }) => code);
    if (closed.length > 0)
      await transaction.deleteFrom("room_owners").where(sql<boolean>`code = any(${closed})`).execute();
    const changes = results.map((result): RatingChanges => stored[allowed.results.indexOf(result)] ?? []);
    return { changes, closed, lost: [...epochs.keys()].filter((code) => !owned.has(code)) };
  });
}
