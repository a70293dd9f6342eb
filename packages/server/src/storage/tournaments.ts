import { createHmac, randomBytes } from "node:crypto";
import { type ErrorCode, type ErrorDetail, type Limits, Refusal } from "@wellduel/protocol";
import { applyEvent } from "../brackets/changes.ts";
import type { TournamentEvent } from "../brackets/events.ts";
import type { TournamentState } from "../brackets/state.ts";
import { type Database, UNFINISHED } from "./schema.ts";
import { keepFirst } from "./server-values.ts";
import {
  insertTournament,
  lockProfiles,
  lockTournament,
  type StoredTournament,
  writeTournament,
} from "./tournament-rows.ts";

const DAY_MS = 24 * 60 * 60_000;
const ADDRESS_KEY = "tournament address key";

/** A refusal is plain data here, since an error loses its fields on the way out of a worker. */
export type TournamentAnswer =
  StoredTournament | { readonly refusal: { readonly code: ErrorCode; readonly detail: ErrorDetail } };

/** Throws the refusal, if it is one. */
export function accepted(answer: TournamentAnswer): StoredTournament {
  if ("refusal" in answer) throw new Refusal(answer.refusal.code, answer.refusal.detail);
  return answer;
}

function asData(error: unknown): TournamentAnswer {
  if (!(error instanceof Refusal)) throw error;
  return { refusal: { code: error.code, detail: error.detail } };
}

export type TournamentLimits = Pick<Limits, "tournaments" | "tournamentsPerAddress" | "dailyTournamentsPerAddress">;

async function checkLimits(db: Database, addressHash: string, limits: TournamentLimits, nowMs: number): Promise<void> {
  const count = db.fn.countAll<number>().as("count");
  const unfinished = db.selectFrom("tournaments").select(count).where("stage", "in", UNFINISHED);
  const today = db.selectFrom("tournament_creations").select(count).where("until_ms", ">", nowMs);
  const bounds = [
    [unfinished.where("address_hash", "=", addressHash), limits.tournamentsPerAddress, "address_tournament_limit"],
    [today.where("address_hash", "=", addressHash), limits.dailyTournamentsPerAddress, "address_tournament_limit"],
    // One that a correction opened again has no address any more, and must not be a way to use up everyone's limit.
    [unfinished.where("address_hash", "is not", null), limits.tournaments, "too_many_tournaments"],
  ] as const;
  for (const [query, max, code] of bounds)
    if ((await query.executeTakeFirstOrThrow()).count >= max) throw new Refusal(code, { max });
}

/** Gives null if the code is in use. `addressKey` is the creator's, and only a keyed hash of it is stored. */
export async function createTournament(
  db: Database,
  state: TournamentState,
  { addressKey, limits }: { readonly addressKey: string; readonly limits: TournamentLimits },
): Promise<TournamentAnswer | null> {
  const key = await keepFirst(db, ADDRESS_KEY, randomBytes(32).toString("base64url"));
  const addressHash = createHmac("sha256", key).update(addressKey).digest("base64url");
  async function create(transaction: Database): Promise<StoredTournament | null> {
    if ((await lockProfiles(transaction, [state.organiser.id])).size === 0) throw new Refusal("profile_deleted");
    // With the key's row locked, nodes count and create one at a time.
    await transaction.updateTable("keepsakes").set({ value: key }).where("name", "=", ADDRESS_KEY).execute();
    await checkLimits(transaction, addressHash, limits, state.createdMs);
    if (!(await insertTournament(transaction, state, addressHash))) return null;
    const creation = { address_hash: addressHash, until_ms: state.createdMs + DAY_MS };
    await transaction.insertInto("tournament_creations").values(creation).execute();
    return { revision: 1, state };
  }
  return db.transaction().execute(create).catch(asData);
}

/** An entrant's profile stays locked, so that a new name or a deletion either is seen here or finds the entry. */
async function withCurrentEntrants(db: Database, events: readonly TournamentEvent[]): Promise<TournamentEvent[]> {
  const ids = events.flatMap((event) => (event.kind === "enter" ? event.entrant.id : []));
  const names = await lockProfiles(db, ids);
  return events.map((event) => {
    if (event.kind !== "enter") return event;
    const name = names.get(event.entrant.id);
    if (name === undefined) throw new Refusal("profile_deleted");
    return { ...event, entrant: { ...event.entrant, name } };
  });
}

/** Applies all of the events in order, or none if one is refused. The revision stays if they change nothing. */
export function changeTournament(
  db: Database,
  code: string,
  events: readonly TournamentEvent[],
  nowMs: number,
): Promise<TournamentAnswer> {
  async function change(transaction: Database): Promise<StoredTournament> {
    const current = await withCurrentEntrants(transaction, events);
    const before = await lockTournament(transaction, code);
    if (!before) throw new Refusal("no_tournament", { given: code });
    let { state } = before;
    for (const event of current) state = await applyEvent(state, event, nowMs);
    return writeTournament(transaction, before, state, nowMs);
  }
  return db.transaction().execute(change).catch(asData);
}

/** Those that have a room, or a pairing that is due whoever is there. A league that waits for its players is not one. */
export function tournamentsNeedingRooms(db: Database): Promise<{ code: string; revision: number }[]> {
  return db.selectFrom("tournaments").select(["code", "revision"]).where("needs_rooms", "=", 1).execute();
}

/** By profile, without those that have none. */
export async function ratingsOf(db: Database, ids: readonly string[]): Promise<Record<string, number>> {
  if (ids.length === 0) return {};
  const rows = await db.selectFrom("profiles").select(["id", "rating"]).where("id", "in", ids).execute();
  return Object.fromEntries(rows.flatMap(({ id, rating }) => (rating === null ? [] : [[id, rating]])));
}

/** Those of the rooms that are journalled, or that a node owns. */
export async function existingRooms(db: Database, codes: readonly string[]): Promise<string[]> {
  if (codes.length === 0) return [];
  const owned = db.selectFrom("room_owners").select("code").where("code", "in", codes);
  const rows = await db.selectFrom("live_rooms").select("code").where("code", "in", codes).union(owned).execute();
  return rows.map(({ code }) => code);
}
