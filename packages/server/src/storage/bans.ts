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

/** By its subject, or all that went with a name. */
export function removeBans(db: Database, given: string): Promise<Ban[]> {
  return db
    .deleteFrom("bans")
    .where((row) => row("subject", "=", given).or(row("label", "=", given).and("label", "!=", "")))
    .returning(COLUMNS)
    .execute();
}
