import type { TournamentSummary } from "@wellduel/protocol";
import { duePairings } from "../brackets/schedule.ts";
import { placesOf } from "../brackets/standings.ts";
import { type TournamentState, tournamentState } from "../brackets/state.ts";
import type { Database, Tables } from "./schema.ts";

export interface StoredTournament {
  /** It rises with every change of the state. */
  readonly revision: number;
  readonly state: TournamentState;
}

/** Undefined also for one that is damaged, or that a later version wrote. */
export async function readTournament(db: Database, code: string): Promise<StoredTournament | undefined> {
  const row = await db
    .selectFrom("tournaments")
    .innerJoin("tournament_states", "tournament_states.code", "tournaments.code")
    .select(["revision", "state"])
    .where("tournaments.code", "=", code)
    .executeTakeFirst();
  try {
    return row && { revision: row.revision, state: tournamentState.parse(JSON.parse(row.state)) };
  } catch {
    return undefined;
  }
}

/**
 * Every transaction locks its profiles first and then its tournaments, each in the order of their keys, so no two wait
 * for each other. An update that changes nothing locks a row on any database. Gives the names of those that exist.
 */
export async function lockProfiles(db: Database, ids: readonly string[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const id of new Set(ids.toSorted())) {
    const locking = db.updateTable("profiles").set(({ ref }) => ({ created_ms: ref("created_ms") }));
    const row = await locking.where("id", "=", id).returning("name").executeTakeFirst();
    if (row) names.set(id, row.name);
  }
  return names;
}

/** Locks it until the caller's transaction ends. See `lockProfiles` for the order. */
export async function lockTournament(db: Database, code: string): Promise<StoredTournament | undefined> {
  const locking = db.updateTable("tournaments").set(({ ref }) => ({ revision: ref("revision") }));
  await locking.where("code", "=", code).execute();
  return readTournament(db, code);
}

type Places = readonly (number | undefined)[];

function stageOf({ phase, cancelled, pairings }: TournamentState): Tables["tournaments"]["stage"] {
  if (phase !== "over") return phase;
  if (!cancelled) return "finished";
  return pairings.length > 0 ? "cancelled" : "unplayed";
}

/** What lists and sweeps need, so that they read no state. */
function columnsOf(state: TournamentState, places: Places) {
  const { code, phase, settings, cancelled, organiser, entrants, pairings, createdMs } = state;
  const stage = stageOf(state);
  const winners = entrants.flatMap(({ name }, index) => (stage === "finished" && places[index] === 1 ? name : []));
  const summary: TournamentSummary = {
    ...{ code, phase, settings, cancelled, createdMs, winners },
    ...{ organiser: organiser.name, entrants: entrants.length },
  };
  const needsRooms = pairings.some(({ room }) => room) || duePairings(state, () => false).length > 0;
  return { stage, listed: Number(settings.public), needs_rooms: Number(needsRooms), summary: JSON.stringify(summary) };
}

type PersonRow = Tables["tournament_people"];

/** Everyone whom the state names, by id. */
function peopleOf(state: TournamentState, places: Places): Map<string, PersonRow> {
  const { code, createdMs, organiser, entrants, removed, acts } = state;
  const people = new Map<string, PersonRow>();
  function add({ id, botLevel }: TournamentState["organiser"], takesPart: boolean, place: number | null = null): void {
    if (botLevel === undefined)
      people.set(id, { code, profile_id: id, created_ms: createdMs, takes_part: Number(takesPart), place });
  }
  for (const person of [...removed, ...acts.flatMap(({ entrant }) => entrant ?? [])]) add(person, false);
  add(organiser, true);
  for (const [index, entrant] of entrants.entries()) add(entrant, true, places[index]);
  return people;
}

async function writePeople(db: Database, code: string, before: Map<string, PersonRow>, after: Map<string, PersonRow>) {
  const gone = [...before.keys()].filter((id) => !after.has(id));
  if (gone.length > 0)
    await db.deleteFrom("tournament_people").where("code", "=", code).where("profile_id", "in", gone).execute();
  const changed = [...after.values()].filter(({ profile_id, takes_part, place }) => {
    const old = before.get(profile_id);
    return old?.takes_part !== takes_part || old.place !== place;
  });
  if (changed.length > 0)
    await db
      .insertInto("tournament_people")
      .values(changed)
      .onConflict((clash) =>
        clash
          .columns(["code", "profile_id"])
          .doUpdateSet(({ ref }) => ({ takes_part: ref("excluded.takes_part"), place: ref("excluded.place") })),
      )
      .execute();
}

/** Returns false if the code is in use. */
export async function insertTournament(db: Database, state: TournamentState, addressHash: string): Promise<boolean> {
  const { code, createdMs } = state;
  const places = placesOf(state);
  const inserted = await db
    .insertInto("tournaments")
    .values({ code, revision: 1, address_hash: addressHash, active_ms: createdMs, ...columnsOf(state, places) })
    .onConflict((clash) => clash.doNothing())
    .returning("code")
    .executeTakeFirst();
  if (!inserted) return false;
  await db
    .insertInto("tournament_states")
    .values({ code, state: JSON.stringify(state) })
    .execute();
  await writePeople(db, code, new Map(), peopleOf(state, places));
  return true;
}

/** The caller has locked it. `activeMs` is left out for a change that is no sign of life, such as a new name. */
export async function writeTournament(
  db: Database,
  before: StoredTournament,
  state: TournamentState,
  activeMs?: number,
): Promise<StoredTournament> {
  if (state === before.state) return before;
  const { code } = state;
  const revision = before.revision + 1;
  const places = placesOf(state);
  const address = state.phase === "over" ? { address_hash: null } : {};
  await db
    .updateTable("tournaments")
    .set({ revision, active_ms: activeMs, ...address, ...columnsOf(state, places) })
    .where("code", "=", code)
    .execute();
  await db
    .updateTable("tournament_states")
    .set({ state: JSON.stringify(state) })
    .where("code", "=", code)
    .execute();
  await writePeople(db, code, peopleOf(before.state, placesOf(before.state)), peopleOf(state, places));
  return { revision, state };
}
