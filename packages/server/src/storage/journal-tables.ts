import { type FinishedMatch, type RatingChanges, storeResults } from "./results.ts";
import type { Database } from "./schema.ts";

/** Of journal/snapshot.ts. Raise it with any change that an earlier server would misread or lose. */
export const SNAPSHOT_VERSION = 5;

export interface RoomWrite {
  readonly code: string;
  /** Only if it changed. Null once the room has closed. */
  readonly snapshot?: string | null;
  /** The room's round. The logs of any other are dropped with a new snapshot. */
  readonly match: string | null;
  /** `position` is the index of its first entry, so a batch that is written again takes its own place. */
  readonly log?: { readonly position: number; readonly batch: string } | undefined;
}

export interface JournalWrite {
  readonly rooms: readonly RoomWrite[];
  readonly results: readonly FinishedMatch[];
}

/** Rows in one statement, which keeps under every database's limit on parameters. */
const ROWS_AT_ONCE = 200;

function inSteps<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_AT_ONCE) }, (_, step) =>
    items.slice(step * ROWS_AT_ONCE, (step + 1) * ROWS_AT_ONCE),
  );
}

async function writeSnapshot(db: Database, { code, snapshot, match }: RoomWrite): Promise<void> {
  if (snapshot === undefined) return;
  await db
    .deleteFrom("live_log")
    .where("code", "=", code)
    .where("match_id", "!=", match ?? "")
    .execute();
  if (snapshot === null) await db.deleteFrom("live_rooms").where("code", "=", code).execute();
  else
    await db
      .insertInto("live_rooms")
      .values({ code, snapshot, version: SNAPSHOT_VERSION })
      .onConflict((clash) => clash.column("code").doUpdateSet({ snapshot, version: SNAPSHOT_VERSION }))
      .execute();
}

/** Within the caller's transaction. */
export async function writeRoomsAndResults(db: Database, { rooms, results }: JournalWrite): Promise<RatingChanges[]> {
  // An empty write tests whether a failed disk works again, so it must touch the disk.
  const probe =
    rooms.length + results.length === 0 ? ["", null].map((snapshot) => ({ code: "", snapshot, match: null })) : [];
  for (const room of [...probe, ...rooms]) await writeSnapshot(db, room);
  for (const rows of inSteps(
    rooms.flatMap(({ code, match, log }) => (log && match ? { code, match_id: match, ...log } : [])),
  )) {
    await db
      .insertInto("live_log")
      .values(rows)
      .onConflict((clash) =>
        clash.columns(["code", "match_id", "position"]).doUpdateSet(({ ref }) => ({ batch: ref("excluded.batch") })),
      )
      .execute();
  }
  return storeResults(db, results);
}

/** Rooms and results commit together, so a match whose result is stored can never come back as live. */
export function writeJournal(db: Database, write: JournalWrite): Promise<RatingChanges[]> {
  return db.transaction().execute((transaction) => writeRoomsAndResults(transaction, write));
}

export interface SavedRoom {
  readonly code: string;
  readonly snapshot: string;
  readonly batches: string[];
}

/** Every room, or only those with these codes. */
export async function readJournal(db: Database, codes?: readonly string[]): Promise<SavedRoom[]> {
  const [snapshots, logs] = [
    db.selectFrom("live_rooms").select(["code", "snapshot"]),
    db.selectFrom("live_log").select(["code", "batch"]).orderBy("position"),
  ];
  const rooms = new Map<string, SavedRoom>();
  for (const room of await (codes ? snapshots.where("code", "in", codes) : snapshots).execute())
    rooms.set(room.code, { ...room, batches: [] });
  for (const { code, batch } of await (codes ? logs.where("code", "in", codes) : logs).execute())
    rooms.get(code)?.batches.push(batch);
  return [...rooms.values()];
}
