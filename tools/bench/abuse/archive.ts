import { seededDraw } from "@wellduel/engine/testing";
import { fillDataFolder, idOf, type StoredMatch } from "../stored-matches.ts";
import { addTournaments } from "./archive-tournaments.ts";
import { longName } from "./texts.ts";

const PROFILES = 2000;
const MATCHES = 30_000;
/** Two hours of two players who each send 35 key events a second. */
const LONG_LOG_ENTRIES = 500_000;

/** What the archive holds. Profile 0 has played every match, and match 0 has the long replay. */
export const ARCHIVE = { profiles: PROFILES, matches: MATCHES };

const draw = seededDraw(1);

/** One match for each other profile is its sprint record, and the rest are rated matches against profile 0. */
function matchOf(number: number): StoredMatch {
  const isSprint = number >= MATCHES;
  const rival = 1 + (number % (PROFILES - 1));
  return {
    id: idOf(number),
    profiles: isSprint ? [rival] : [0, rival],
    winner: isSprint ? 0 : draw(2),
    frames: 3000 + draw(3000),
    endedMs: Date.now() - number,
    log: number === 0 ? Array.from({ length: LONG_LOG_ENTRIES }, () => draw(32) * 16 + draw(14)) : null,
  };
}

/** Makes a data folder that is costly to read. */
export async function makeArchive(): Promise<string> {
  const names = Array.from({ length: PROFILES }, (_, profile) => longName(profile));
  const data = await fillDataFolder(names, MATCHES + PROFILES, matchOf);
  await addTournaments(data);
  return data;
}
