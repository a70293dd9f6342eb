import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { hashOf } from "@wellduel/server";
import { closeDatabase, DATABASE_FILE, openDatabase, storageOn } from "@wellduel/server/storage";
import { scratchFolder } from "../common/processes.ts";

const MATCHES_A_WRITE = 500;

export const idOf = (number: number) => number.toString(16).padStart(32, "0");
export const secretOf = (profile: number) => `secret-${profile}`;

export interface StoredMatch {
  readonly id: string;
  /** Two profiles make a rated match, and one a sprint. */
  readonly profiles: readonly number[];
  readonly winner: number;
  readonly frames: number;
  readonly endedMs: number;
  readonly log: number[] | null;
}

function journalResult({ id, profiles, winner, frames, endedMs, log }: StoredMatch) {
  const rated = profiles.length === 2;
  const players = profiles.map((each) => ({ name: `Player ${each}`, pieces: 100, lines: 40, attack: 20, score: 9000 }));
  const rules = {
    ...({ name: "modern", mode: rated ? "marathon" : "sprint", level: 1, preview: 5, hold: true } as const),
    garbagePercent: [100, 100] satisfies [number, number],
  };
  const result = { match: id, winner, reason: rated ? "topout" : "goal", frames, seriesWon: false, players } as const;
  const recording = log && { rules, hash: "", log };
  return { result, code: "", endedMs, listed: true, rated, profiles: profiles.map(idOf), rules, recording };
}

/** Makes a data folder through the server's own writes. A profile's number is its place in `names`. */
export async function fillDataFolder(
  names: readonly string[],
  matches: number,
  matchOf: (number: number) => StoredMatch,
): Promise<string> {
  const data = scratchFolder();
  const db = await openDatabase(join(data, DATABASE_FILE));
  const { call } = storageOn(db);
  for (const [profile, name] of names.entries())
    await call("createProfile", idOf(profile), name, hashOf(secretOf(profile)), 0);
  for (let done = 0; done < matches; done += MATCHES_A_WRITE) {
    const results = Array.from({ length: MATCHES_A_WRITE }, (_, index) => journalResult(matchOf(done + index)));
    await call("writeJournal", { rooms: [], results });
    // libsql frees its statements only between turns of the event loop.
    await setImmediate();
  }
  await closeDatabase(db);
  return data;
}
