import { randomBytes } from "node:crypto";
import { type Limits, tournamentSummary } from "@wellduel/protocol";
import { applyEvent } from "../brackets/changes.ts";
import type { ProfileReport } from "../brackets/events.ts";
import { type Database, UNFINISHED } from "./schema.ts";
import { lockTournament, writeTournament } from "./tournament-rows.ts";

const TIDIED_AT_ONCE = 20;
const ERASED_AT_ONCE = 2;
/** The most that one rename rewrites, since the journal waits meanwhile. */
const RENAMED = { tournaments: 20, entrants: 512 };

async function tell(db: Database, code: string, report: ProfileReport, nowMs: number): Promise<void> {
  const before = await lockTournament(db, code);
  if (before) await writeTournament(db, before, await applyEvent(before.state, report, nowMs));
}

/**
 * In the transaction that renames it, which has locked the profile. It reaches those that are not over first, and then
 * the latest, up to a bound. Older ones keep the name that was played under, as a match does.
 */
export async function renameInTournaments(db: Database, id: string, name: string): Promise<void> {
  const rows = await db
    .selectFrom("tournament_people")
    .innerJoin("tournaments", "tournaments.code", "tournament_people.code")
    .select(["tournaments.code", "summary"])
    .where("profile_id", "=", id)
    .orderBy((row) => row("stage", "not in", UNFINISHED))
    .orderBy("active_ms", "desc")
    .limit(RENAMED.tournaments)
    .execute();
  const codes: string[] = [];
  let entrants = 0;
  for (const { code, summary } of rows) {
    entrants += tournamentSummary.safeParse(JSON.parse(summary)).data?.entrants ?? 0;
    if (entrants <= RENAMED.entrants) codes.push(code);
  }
  for (const code of codes.sort()) await tell(db, code, { kind: "profileRenamed", id, name }, Date.now());
}

/** Those that name it or have a chat line of its, in the order in which they are locked. */
async function codesNaming(db: Database, id: string): Promise<string[]> {
  const spokenIn = db.selectFrom("tournament_chat").select("code").where("profile_id", "=", id);
  const rows = await db
    .selectFrom("tournament_people")
    .select("code")
    .where("profile_id", "=", id)
    .union(spokenIn)
    .execute();
  return rows.map(({ code }) => code).sort();
}

async function eraseFrom(db: Database, code: string, id: string, nowMs: number): Promise<void> {
  await tell(db, code, { kind: "profileDeleted", id, newId: randomBytes(16).toString("hex") }, nowMs);
  // The row is still there if the state could not be read.
  await db.deleteFrom("tournament_people").where("code", "=", code).where("profile_id", "=", id).execute();
  const lines = db.deleteFrom("tournament_chat").where("code", "=", code).where("profile_id", "=", id);
  if ((await lines.returning("number").execute()).length === 0) return;
  const counting = db.updateTable("tournaments").set((row) => ({ chat_erasures: row("chat_erasures", "+", 1) }));
  await counting.where("code", "=", code).execute();
}

/** In the transaction that deletes it, which has locked the profile. */
export async function eraseFromAllTournaments(db: Database, id: string, nowMs: number): Promise<void> {
  for (const code of await codesNaming(db, id)) await eraseFrom(db, code, id, nowMs);
}

/** One short step towards deleting a profile. Returns whether there are more. */
export function eraseFromTournaments(db: Database, id: string, nowMs: number): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const codes = await codesNaming(transaction, id);
    for (const code of codes.slice(0, ERASED_AT_ONCE)) await eraseFrom(transaction, code, id, nowMs);
    return codes.length > ERASED_AT_ONCE;
  });
}

const idle = (db: Database, sinceMs: number) =>
  db.selectFrom("tournaments").select("code").where("active_ms", "<=", sinceMs);

async function closeIfIdle(db: Database, code: string, sinceMs: number, nowMs: number): Promise<boolean> {
  const before = await lockTournament(db, code);
  const isStillIdle = await idle(db, sinceMs).where("code", "=", code).executeTakeFirst();
  if (!before || !isStillIdle || before.state.phase === "over") return false;
  await writeTournament(db, before, await applyEvent(before.state, { kind: "close" }, nowMs), nowMs);
  return true;
}

async function remove(db: Database, code: string): Promise<void> {
  for (const table of ["tournaments", "tournament_states", "tournament_people", "tournament_chat"] as const)
    await db.deleteFrom(table).where("code", "=", code).execute();
}

/** Closes some that are idle, deletes some that were never played, and drops what has run out. Returns whether there may be more. */
export async function tidyTournaments(
  db: Database,
  limits: Pick<Limits, "idleTournamentMs" | "unplayedTournamentMs">,
  nowMs: number,
): Promise<boolean> {
  for (const table of ["tournament_presence", "tournament_creations"] as const)
    await db.deleteFrom(table).where("until_ms", "<=", nowMs).execute();
  const unplayed = idle(db, nowMs - limits.unplayedTournamentMs).where("stage", "=", "unplayed");
  const toRemove = await unplayed.limit(TIDIED_AT_ONCE).execute();
  for (const { code } of toRemove) await db.transaction().execute((transaction) => remove(transaction, code));
  const sinceMs = nowMs - limits.idleTournamentMs;
  let closed = 0;
  for (const { code } of await idle(db, sinceMs).where("stage", "in", UNFINISHED).execute()) {
    if (await db.transaction().execute((transaction) => closeIfIdle(transaction, code, sinceMs, nowMs))) closed++;
    if (closed === TIDIED_AT_ONCE) return true;
  }
  return toRemove.length === TIDIED_AT_ONCE;
}
