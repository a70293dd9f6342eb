import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CODE_ALPHABET, LIMITS, MOST_ENTRANTS, TOURNAMENT_CODE_LENGTH } from "@wellduel/protocol";
import { closeDatabase, DATABASE_FILE, openDatabase, storageOn } from "@wellduel/server/storage";
import { storedTournament } from "../../../packages/server/src/testing/stored-tournament.ts";
import { longName, longTitle } from "./texts.ts";

/** Nearly as many as a server may have, so that a row can still create its own. */
export const OPEN_TOURNAMENTS = LIMITS.tournaments - 100;
/** The profile that organises them all. */
export const ORGANISER = 1;

function codeOf(number: number): string {
  const digits = [...number.toString(16).padStart(TOURNAMENT_CODE_LENGTH, "0")];
  return digits.map((digit) => CODE_ALPHABET[Number.parseInt(digit, 16)]).join("");
}

/** Double elimination among the most entrants, under the longest names, played out. */
export const LARGEST_TOURNAMENT = codeOf(0);

/** Adds them to a data folder whose profiles have the longest names. */
export async function addTournaments(data: string): Promise<void> {
  const db = await openDatabase(join(data, DATABASE_FILE));
  const names = Array.from({ length: MOST_ENTRANTS.double }, (_, seed) => longName(ORGANISER + seed));
  const create = (number: number, entrants: number) =>
    storedTournament(storageOn(db), {
      code: codeOf(number),
      names: names.slice(0, entrants),
      settings: { title: longTitle(number), format: "double" },
      nowMs: Date.now(),
    });
  await (await create(0, names.length)).playOut();
  for (let number = 1; number <= OPEN_TOURNAMENTS; number++) {
    await create(number, 1);
    // libsql frees its statements only between turns of the event loop.
    await setImmediate();
  }
  await closeDatabase(db);
}
