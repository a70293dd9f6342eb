import type { Database } from "./schema.ts";

/** Keeps the first value that is ever offered under a name, and gives that one. Reading it needs no room on the disk. */
export async function keepFirst(db: Database, name: string, offered: string): Promise<string> {
  const query = db.selectFrom("keepsakes").select("value").where("name", "=", name);
  const kept = await query.executeTakeFirst();
  if (kept) return kept.value;
  await db
    .insertInto("keepsakes")
    .values({ name, value: offered })
    .onConflict((clash) => clash.doNothing())
    .execute();
  return (await query.executeTakeFirstOrThrow()).value;
}

/** An ssh player's settings, which the server keeps for them. */
export async function deviceRecords(db: Database, secretHash: string): Promise<string | null> {
  return (
    (await db.selectFrom("devices").select("records").where("secret_hash", "=", secretHash).executeTakeFirst())
      ?.records ?? null
  );
}

/** Only a device with a profile has a place for them, so they are bounded as profiles are, and go when it does. */
export async function keepDeviceRecords(db: Database, secretHash: string, records: string): Promise<void> {
  await db.updateTable("devices").set({ records }).where("secret_hash", "=", secretHash).execute();
}
