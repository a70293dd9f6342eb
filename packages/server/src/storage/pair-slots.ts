import { hashOf } from "../support/secrets.ts";
import type { Database } from "./schema.ts";

const DAY_MS = 24 * 60 * 60_000;

/** A hash, so that a deleted profile leaves no id behind. */
const pairOf = (profiles: readonly string[]) => hashOf(`pair ${profiles.toSorted().join(" ")}`);

/**
 * A pair has so many slots, and a rated series holds one for a day. The primary key gives a slot to one caller only, so
 * this needs no lock against another room or node.
 */
export async function takePairSlot(
  db: Database,
  profiles: readonly string[],
  slots: number,
  nowMs: number,
): Promise<{ slot: number } | { freeAtMs: number }> {
  const pair = pairOf(profiles);
  await db.deleteFrom("pair_slots").where("until_ms", "<=", nowMs).execute();
  for (let slot = 0; slot < slots; slot++) {
    const taken = await db
      .insertInto("pair_slots")
      .values({ pair, slot, until_ms: nowMs + DAY_MS })
      .onConflict((clash) => clash.doNothing())
      .returning("slot")
      .executeTakeFirst();
    if (taken) return taken;
  }
  const held = db.selectFrom("pair_slots").select("until_ms").where("pair", "=", pair);
  return { freeAtMs: (await held.orderBy("until_ms").executeTakeFirst())?.until_ms ?? nowMs };
}

export async function freePairSlot(db: Database, profiles: readonly string[], slot: number): Promise<void> {
  await db.deleteFrom("pair_slots").where("pair", "=", pairOf(profiles)).where("slot", "=", slot).execute();
}
