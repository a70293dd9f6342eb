import { itemAt } from "@wellduel/engine";
import { LIMITS, type OrganiserAction, type TournamentSettingsChange } from "@wellduel/protocol";
import { newTournament } from "../brackets/changes.ts";
import type { TournamentEvent } from "../brackets/events.ts";
import { duePairings } from "../brackets/schedule.ts";
import type { FinishedMatch } from "../storage/results.ts";
import type { Storage } from "../storage/storage.ts";
import { accepted } from "../storage/tournaments.ts";
import { hashOf } from "../support/secrets.ts";

export const idOf = (name: string) => Buffer.from(hashOf(name), "base64url").toString("hex", 0, 16);
export const personOf = (name: string) => ({ id: idOf(name), name });

/** A new one's secret is the same as its id. */
async function profileNamed(call: Storage["call"], name: string) {
  const known = await call("profileByNameOrId", name);
  if (!known) await call("createProfile", idOf(name), name, hashOf(idOf(name)), 0);
  return { id: known?.id ?? idOf(name), name };
}

interface Plan {
  readonly code: string;
  /** Its entrants, by seed. The first organises it. Those who have no profile get one. */
  readonly names: readonly string[];
  readonly settings?: TournamentSettingsChange;
  readonly addressKey?: string;
  readonly nowMs?: number;
}

/** An open tournament, which a test moves on through storage alone, with no server and no room. */
export async function storedTournament(
  { call }: Storage,
  { code, names, settings, addressKey = code, nowMs = 0 }: Plan,
) {
  const organiser = await profileNamed(call, itemAt(names, 0));
  const entrants = [];
  for (const name of names) entrants.push(await profileNamed(call, name));
  const first = newTournament(code, organiser, { title: code, seeding: "hand", firstTo: 1, ...settings }, nowMs);
  const created = await call("createTournament", first, { addressKey, limits: LIMITS });
  if (!created) throw new Error(`${code} is in use`);
  accepted(created);
  const change = async (...events: TournamentEvent[]) => accepted(await call("changeTournament", code, events, nowMs));
  const read = async () => (await change()).state;
  await change(...entrants.map((entrant) => ({ kind: "enter", entrant }) as const));
  let games = 0;

  /** Gives a room to each pairing that is due. For each, it returns a game that the first seat wins, to be stored. */
  async function callPairings(): Promise<FinishedMatch[]> {
    const state = await read();
    const due = duePairings(state, () => true);
    const called = [...state.pairings.entries()].filter(([index]) => due.includes(index));
    await change(
      ...called.map(([pairing, { attempt }]) => ({ kind: "roomOpened", pairing, attempt, room: "R" }) as const),
    );
    return called.map(([pairing, { attempt, players: seats }]) => {
      const people = seats.flatMap((seat) => state.entrants[seat ?? -1] ?? []);
      const players = people.map(({ name }) => ({ name, pieces: 9, lines: 1, attack: 0, score: 0 }));
      const rules = { name: "modern", mode: "marathon", level: 1, preview: 5, hold: true } as const;
      const match = idOf(`${code} ${++games}`);
      return {
        ...{ code: "R", pairing: { code, pairing, attempt }, endedMs: nowMs + games, rules },
        ...{ listed: state.settings.public, rated: state.settings.rated, profiles: people.map(({ id }) => id) },
        result: { match, winner: 0, reason: "topout", frames: 600, seriesWon: true, players },
        recording: { rules: { ...rules, garbagePercent: [100, 100] }, hash: "", log: [] },
      };
    });
  }
  const store = (results: FinishedMatch[]) => call("writeJournal", { rooms: [], results });
  const start = () => change({ kind: "start", by: organiser.id, ratings: {}, lot: "" });
  const manage = (action: OrganiserAction) => change({ kind: "manage", by: organiser.id, action, newId: idOf("bot") });

  async function playOut(): Promise<void> {
    await start();
    while ((await read()).phase === "running") await store(await callPairings());
  }
  return { code, change, read, start, manage, callPairings, store, playOut };
}
