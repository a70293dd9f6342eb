import { type FinishedMatch, type ResultChanges, storeResults } from "./results.ts";
import type { Database } from "./schema.ts";
import { inSteps } from "./steps.ts";

/** Of journal/snapshot.ts. Raise it with any change that an earlier server would misread or lose. */
export const SNAPSHOT_VERSION = 6;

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

async function writeSnapshots(db: Database, rooms: readonly RoomWrite[]): Promise<void> {
  const codes = rooms.map(({ code }) => code);
  const current = rooms.flatMap(({ match }) => match ?? []);
  const logs = db.deleteFrom("live_log").where("code", "in", codes);
  await (current.length > 0 ? logs.where("match_id", "not in", current) : logs).execute();
  const closed = rooms.flatMap(({ code, snapshot }) => (snapshot === null ? code : []));
  if (closed.length > 0) await db.deleteFrom("live_rooms").where("code", "in", closed).execute();
  const open = rooms.flatMap(({ code, snapshot }) =>
    typeof snapshot === "string" ? { code, snapshot, version: SNAPSHOT_VERSION } : [],
  );
  if (open.length > 0)
    await db
      .insertInto("live_rooms")
      .values(open)
      .onConflict((clash) =>
        clash
          .column("code")
          .doUpdateSet(({ ref }) => ({ snapshot: ref("excluded.snapshot"), version: SNAPSHOT_VERSION })),
      )
      .execute();
}

/** Within the caller's transaction. Each room is given once. */
export async function writeRoomsAndResults(db: Database, { rooms, results }: JournalWrite): Promise<ResultChanges[]> {
  // An empty write tests whether a failed disk works again, so it must touch the disk.
  if (rooms.length + results.length === 0)
    for (const snapshot of ["", null]) await writeSnapshots(db, [{ code: "", snapshot, match: null }]);
  for (const some of inSteps(rooms.filter(({ snapshot }) => snapshot !== undefined))) await writeSnapshots(db, some);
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
export function writeJournal(db: Database, write: JournalWrite): Promise<ResultChanges[]> {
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
