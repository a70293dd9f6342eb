import type { ChatLine } from "@wellduel/protocol";
import { sql } from "kysely";
import { hashOf } from "../support/secrets.ts";
import type { Database } from "./schema.ts";
import { lockProfiles } from "./tournament-rows.ts";

export const KEPT_CHAT_LINES = 50;
const EXPORTED_LINES_AT_ONCE = 200;

/** Gives the line with its number, or undefined if the tournament or the speaker's profile is gone. */
export function addTournamentChat(
  db: Database,
  code: string,
  said: Pick<ChatLine, "from" | "text">,
  profile: string | null,
): Promise<ChatLine | undefined> {
  return db.transaction().execute(async (transaction) => {
    if (profile !== null && (await lockProfiles(transaction, [profile])).size === 0) return undefined;
    // The row stays locked, so lines commit in the order of their numbers and a reader misses none.
    const counted = await transaction
      .updateTable("tournaments")
      .set((row) => ({ chat_lines: row("chat_lines", "+", 1) }))
      .where("code", "=", code)
      .returning("chat_lines as number")
      .executeTakeFirst();
    if (!counted) return undefined;
    const { number } = counted;
    const line = { number, from: said.from, seat: null, text: said.text };
    const row = { code, number, profile_id: profile, line: JSON.stringify(line) };
    await transaction.insertInto("tournament_chat").values(row).execute();
    const older = transaction.deleteFrom("tournament_chat").where("number", "<=", number - KEPT_CHAT_LINES);
    await older.where("code", "=", code).execute();
    return line;
  });
}

/** The kept lines whose numbers are above `after`, oldest first. */
export async function tournamentChat(db: Database, code: string, after = 0): Promise<ChatLine[]> {
  const lines = db.selectFrom("tournament_chat").select("line").where("code", "=", code).where("number", ">", after);
  return (await lines.orderBy("number").execute()).map(({ line }) => JSON.parse(line));
}

/** The next few of a profile's lines, by tournament and then in order, for its export. */
export async function exportTournamentChat(db: Database, id: string, last?: { code: string; number: number }) {
  const own = db.selectFrom("tournament_chat").select(["code", "number", "line"]).where("profile_id", "=", id);
  const later = last ? own.where(sql<boolean>`(code, number) > (${last.code}, ${last.number})`) : own;
  const rows = await later.orderBy("code").orderBy("number").limit(EXPORTED_LINES_AT_ONCE).execute();
  return rows.map(({ line, ...where }) => ({ ...where, text: String(JSON.parse(line).text) }));
}

/** Replaces the profiles that watch these tournaments through one node. They count until `untilMs`, unless set again. */
export async function setTournamentPresence(
  db: Database,
  node: string,
  watched: readonly { readonly code: string; readonly profiles: readonly string[] }[],
  untilMs: number,
): Promise<void> {
  const left = watched.flatMap(({ code, profiles }) => (profiles.length === 0 ? code : []));
  if (left.length > 0)
    await db.deleteFrom("tournament_presence").where("node", "=", node).where("code", "in", left).execute();
  const rows = watched.flatMap(({ code, profiles: ids }) => {
    const profiles = ids.toSorted().join(" ");
    return ids.length === 0 ? [] : { code, node, until_ms: untilMs, digest: hashOf(profiles), profiles };
  });
  if (rows.length > 0)
    await db
      .insertInto("tournament_presence")
      .values(rows)
      .onConflict((clash) =>
        clash.columns(["code", "node"]).doUpdateSet(({ ref }) => ({
          until_ms: untilMs,
          digest: ref("excluded.digest"),
          profiles: ref("excluded.profiles"),
        })),
      )
      .execute();
}

const presenceAt = (db: Database, nowMs: number) => db.selectFrom("tournament_presence").where("until_ms", ">", nowMs);

/** The profiles that watch it, through any node but `exceptNode`. */
export async function tournamentPresence(db: Database, code: string, nowMs: number, exceptNode?: string) {
  const rows = await presenceAt(db, nowMs).select(["node", "profiles"]).where("code", "=", code).execute();
  return [...new Set(rows.flatMap(({ node, profiles }) => (node === exceptNode ? [] : profiles.split(" "))))];
}

export interface TournamentRevisions {
  readonly code: string;
  readonly revision: number;
  /** The number of its last chat line. */
  readonly chat: number;
  /** It rises when lines are erased. All that remain must then be read again. */
  readonly chatErasures: number;
  /** It differs whenever `tournamentPresence` does, also when a lease has run out. */
  readonly presence: string;
}

/** Tells what has changed without reading any of it. One that does not exist is left out. */
export async function tournamentRevisions(
  db: Database,
  codes: readonly string[],
  nowMs: number,
): Promise<TournamentRevisions[]> {
  if (codes.length === 0) return [];
  const rows = await db
    .selectFrom("tournaments")
    .select(["code", "revision", "chat_lines as chat", "chat_erasures as chatErasures"])
    .where("code", "in", codes)
    .execute();
  const leases = presenceAt(db, nowMs).select(["code", "node", "digest"]).where("code", "in", codes);
  const presence = new Map<string, string>();
  for (const { code, node, digest } of await leases.orderBy("node").execute())
    presence.set(code, `${presence.get(code) ?? ""}${node} ${digest} `);
  return rows.map((row) => ({ ...row, presence: presence.get(row.code) ?? "" }));
}
