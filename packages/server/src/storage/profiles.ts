import { DELETED_NAME } from "@wellduel/protocol";
import { hashOf } from "../support/secrets.ts";
import { lookalikeKeys, nameKey } from "./name-keys.ts";
import { UNRATED } from "./ratings.ts";
import type { Database } from "./schema.ts";
import { lockProfiles } from "./tournament-rows.ts";
import { eraseFromAllTournaments, renameInTournaments } from "./tournament-upkeep.ts";

/** Bounds what one profile's link codes can add. */
const MOST_DEVICES = 50;
const ERASED_AT_ONCE = 100;

export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly rating: number | null;
}

export function profileById(db: Database, id: string): Promise<Profile | undefined> {
  return db.selectFrom("profiles").select(["id", "name", "rating"]).where("id", "=", id).executeTakeFirst();
}

/** An exact name comes first, since profiles from before format 6 may look alike. It has no index, so this is for the admin. */
export async function profileByNameOrId(db: Database, given: string): Promise<Profile | undefined> {
  const found = await db
    .selectFrom("profiles")
    .select(["id", "name", "rating"])
    .where((row) => row("id", "=", given).or("name", "=", given).or("name_key", "=", nameKey(given)))
    .execute();
  return found.find(({ id }) => id === given) ?? found.find(({ name }) => name === given) ?? found[0];
}

export async function profileBySecret(db: Database, secretHash: string): Promise<Profile | undefined> {
  const device = await db
    .selectFrom("devices")
    .select("profile_id")
    .where("secret_hash", "=", secretHash)
    .executeTakeFirst();
  return device && profileById(db, device.profile_id);
}

const deletionMark = (secretHash: string) => hashOf(`deleted ${secretHash}`);

/** Tells a deleted profile's secret from one that this database never knew. */
export async function wasDeleted(db: Database, secretHash: string): Promise<boolean> {
  const marks = db.selectFrom("deleted_devices").select("mark");
  return (await marks.where("mark", "=", deletionMark(secretHash)).executeTakeFirst()) !== undefined;
}

async function isTaken(db: Database, name: string, ownId: string): Promise<boolean> {
  const owners = await db.selectFrom("profiles").select("id").where("name_key", "in", lookalikeKeys(name)).execute();
  return owners.some(({ id }) => id !== ownId);
}

/** Returns false if the name is another's. */
export function createProfile(
  db: Database,
  id: string,
  name: string,
  secretHash: string,
  nowMs: number,
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    if (await isTaken(transaction, name, id)) return false;
    const profile = { id, name, name_key: nameKey(name), ...UNRATED, rated_matches: 0, created_ms: nowMs };
    await transaction.insertInto("profiles").values(profile).execute();
    await transaction.insertInto("devices").values({ secret_hash: secretHash, profile_id: id }).execute();
    return true;
  });
}

export function renameProfile(db: Database, id: string, name: string): Promise<"renamed" | "taken" | "gone"> {
  return db.transaction().execute(async (transaction) => {
    if ((await profileById(transaction, id))?.name === name) return "renamed";
    if (await isTaken(transaction, name, id)) return "taken";
    const renaming = transaction
      .updateTable("profiles")
      .set({ name, name_key: nameKey(name) })
      .where("id", "=", id);
    if (!(await renaming.returning("id").executeTakeFirst())) return "gone";
    await renameInTournaments(transaction, id, name);
    return "renamed";
  });
}

/** A profile has one code at a time. */
export async function offerLink(db: Database, id: string, codeHash: string, expiresMs: number): Promise<void> {
  const code = { code_hash: codeHash, expires_ms: expiresMs };
  await db
    .insertInto("link_codes")
    .values({ profile_id: id, ...code })
    .onConflict((clash) => clash.column("profile_id").doUpdateSet(code))
    .execute();
}

/** Uses up the code, and gives its profile one more secret, which no other profile then has. */
export function redeemLink(
  db: Database,
  codeHash: string,
  secretHash: string,
  nowMs: number,
): Promise<Profile | undefined> {
  return db.transaction().execute(async (transaction) => {
    const code = await transaction
      .deleteFrom("link_codes")
      .where("code_hash", "=", codeHash)
      .returningAll()
      .executeTakeFirst();
    if (!code || code.expires_ms < nowMs) return undefined;
    const devices = await transaction
      .selectFrom("devices")
      .select("secret_hash")
      .where("profile_id", "=", code.profile_id)
      .execute();
    if (devices.length >= MOST_DEVICES) return undefined;
    await transaction
      .insertInto("devices")
      .values({ secret_hash: secretHash, profile_id: code.profile_id })
      .onConflict((clash) => clash.column("secret_hash").doUpdateSet({ profile_id: code.profile_id }))
      .execute();
    return profileById(transaction, code.profile_id);
  });
}

/** Games played alone go. A match is the others' too, so it stays, without the name. Returns whether there may be more. */
async function eraseSomeMatches(db: Database, id: string): Promise<boolean> {
  const played = db.selectFrom("match_players").select(["match_id", "seat"]).where("profile_id", "=", id);
  const own = await played.limit(ERASED_AT_ONCE).execute();
  if (own.length === 0) return false;
  const matchesOf = (rows: readonly { readonly match_id: string }[]) => rows.map(({ match_id }) => match_id);
  const solo = matchesOf(
    await db
      .selectFrom("match_players")
      .select("match_id")
      .where("match_id", "in", matchesOf(own))
      .groupBy("match_id")
      .having(db.fn.countAll(), "=", 1)
      .execute(),
  );
  if (solo.length > 0) {
    await db.deleteFrom("records").where("profile_id", "=", id).where("match_id", "in", solo).execute();
    await db.deleteFrom("replays").where("match_id", "in", solo).execute();
    await db.deleteFrom("matches").where("id", "in", solo).execute();
    await db.deleteFrom("match_players").where("match_id", "in", solo).execute();
  }
  // By the primary key. Given the profile's id as well, a database may walk its whole history at every step.
  for (const seat of new Set(own.map((row) => row.seat))) {
    await db
      .updateTable("match_players")
      .set({ profile_id: null, name: DELETED_NAME })
      .where("match_id", "in", matchesOf(own.filter((row) => row.seat === seat)))
      .where("seat", "=", seat)
      .execute();
  }
  return own.length === ERASED_AT_ONCE;
}

/** One short step towards deleting a profile. Returns whether there may be more. */
export function eraseMatches(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute((transaction) => eraseSomeMatches(transaction, id));
}

/** In one transaction, with whatever `eraseFromTournaments` and `eraseMatches` have left. */
export function deleteProfile(db: Database, id: string, nowMs = Date.now()): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockProfiles(transaction, [id]);
    await eraseFromAllTournaments(transaction, id, nowMs);
    while (await eraseSomeMatches(transaction, id));
    const devices = await transaction.deleteFrom("devices").where("profile_id", "=", id).returningAll().execute();
    if (devices.length > 0)
      await transaction
        .insertInto("deleted_devices")
        .values(devices.map(({ secret_hash }) => ({ mark: deletionMark(secret_hash) })))
        .onConflict((clash) => clash.doNothing())
        .execute();
    for (const table of ["records", "link_codes"] as const)
      await transaction.deleteFrom(table).where("profile_id", "=", id).execute();
    await transaction.deleteFrom("profiles").where("id", "=", id).execute();
  });
}
