import type { LocalDirectory } from "../rooms/directory.ts";
import type { Services } from "../services.ts";
import type { SavedRoom } from "../storage/journal-tables.ts";
import { logBatch, roomSnapshot } from "./snapshot.ts";

/** Brings back the rooms in the journal. One that cannot be read is reported and left there, for a version that can. */
export async function recoverRooms(
  rooms: readonly SavedRoom[],
  directory: LocalDirectory,
  services: Services,
): Promise<void> {
  for (const { code, snapshot, batches } of rooms) {
    // After a late recovery, the journal also holds rooms of this run.
    if (directory.get(code) || directory.unreadable.has(code)) continue;
    try {
      const parsed = batches.map((batch) => logBatch.parse(JSON.parse(batch)));
      const { clock = 0, boards = [] } = parsed.at(-1) ?? {};
      const saved = roomSnapshot.parse(JSON.parse(snapshot));
      directory
        .open(code, saved.setup)
        .restore(saved, { entries: parsed.flatMap(({ entries }) => entries), clock, boards });
    } catch (error) {
      services.reportFault(
        new Error(`Room ${code} could not be recovered, and was left in the journal.`, { cause: error }),
      );
      directory.get(code)?.close();
      services.journal?.forget(code);
      directory.unreadable.add(code);
    }
  }
}
