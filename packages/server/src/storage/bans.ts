import type { Ban } from "@wellduel/protocol";
import type { Database } from "./schema.ts";

const COLUMNS = ["subject", "label", "created_ms as createdMs"] as const;

export function bans(db: Database): Promise<Ban[]> {
  return db.selectFrom("bans").select(COLUMNS).orderBy("created_ms").orderBy("subject").execute();
}

export async function addBans(db: Database, added: readonly Ban[]): Promise<void> {
  const rows = added.map(({ subject, label, createdMs }) => ({ subject, label, created_ms: createdMs }));
  if (rows.length > 0)
    await db
      .insertInto("bans")
      .values(rows)
      .onConflict((clash) => clash.doNothing())
      .execute();
}

/** By its subject; and unless `isSubject`, all that went with that name too. */
export function removeBans(db: Database, given: string, isSubject = false): Promise<Ban[]> {
  const byName = given !== "" && !isSubject;
  return db
    .deleteFrom("bans")
    .where((row) => (byName ? row("subject", "=", given).or("label", "=", given) : row("subject", "=", given)))
    .returning(COLUMNS)
    .execute();
}
