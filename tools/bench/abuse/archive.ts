import { join } from "node:path";
import { seededDraw } from "@wellduel/engine/testing";
import { hashOf } from "@wellduel/server";
import { closeDatabase, DATABASE_FILE, openDatabase, storageOn } from "@wellduel/server/storage";
import { scratchFolder } from "../../common/server.ts";
import { longName } from "./texts.ts";

const PROFILES = 2000;
const MATCHES = 30_000;
const MATCHES_A_WRITE = 500;
/** Two hours of two players who each send 35 key events a second. */
const LONG_LOG_ENTRIES = 500_000;

export const idOf = (number: number) => number.toString(16).padStart(32, "0");
export const secretOf = (profile: number) => `secret-${profile}`;

/** What the archive holds. Profile 0 has played every match, and match 0 has the long replay. */
export const ARCHIVE = { profiles: PROFILES, matches: MATCHES };

const draw = seededDraw(1);

/** One match for each other profile is its sprint record, and the rest are rated matches against profile 0. */
function finished(number: number) {
  const isSprint = number >= MATCHES;
  const rival = 1 + (number % (PROFILES - 1));
  const seated = isSprint ? [rival] : [0, rival];
  const players = seated.map((profile) => ({
    name: `Player ${profile}`,
    pieces: 100,
    lines: 40,
    attack: 20,
    score: 1,
  }));
  const rules = {
    ...({ name: "modern", mode: isSprint ? "sprint" : "marathon", level: 1, preview: 5, hold: true } as const),
    garbagePercent: [100, 100] satisfies [number, number],
  };
  const outcome = isSprint
    ? ({ winner: 0, reason: "goal" } as const)
    : ({ winner: draw(2), reason: "topout" } as const);
  const log = () => Array.from({ length: LONG_LOG_ENTRIES }, () => draw(32) * 16 + draw(14));
  return {
    result: { match: idOf(number), ...outcome, frames: 3000 + draw(3000), seriesWon: false, players },
    code: "",
    endedMs: Date.now() - number,
    listed: true,
    rated: !isSprint,
    profiles: seated.map(idOf),
    rules,
    recording: number === 0 ? { rules, hash: "", log: log() } : null,
  };
}

/** Makes a data folder that is costly to read, through the server's own writes. */
export async function makeArchive(): Promise<string> {
  const data = scratchFolder();
  const db = await openDatabase(join(data, DATABASE_FILE));
  const { call } = storageOn(db);
  for (let profile = 0; profile < PROFILES; profile++)
    await call("createProfile", idOf(profile), longName(profile), hashOf(secretOf(profile)), 0);
  for (let done = 0; done < MATCHES + PROFILES; done += MATCHES_A_WRITE) {
    const results = Array.from({ length: MATCHES_A_WRITE }, (_, index) => finished(done + index));
    await call("writeJournal", { rooms: [], results });
    // libsql frees its statements only between turns of the event loop.
    await new Promise((resolve) => setImmediate(resolve));
  }
  await closeDatabase(db);
  return data;
}
