import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { HeldSeat, SeatMemory } from "@wellduel/client-core";
import * as z from "zod/mini";
import { codeOf } from "../user-error.ts";
import { writeAtomically } from "./file-store.ts";

const seatFile = z.object({ serverUrl: z.string(), code: z.string(), token: z.string(), savedMs: z.number() });

/** Far longer than any match. */
const STALE_MS = 24 * 60 * 60_000;

/** A seat that cannot be kept only means that a restart cannot reclaim it, so no failure here stops the game. */
function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Whether another running process has this id. One that we may not signal is running too. */
function isOtherProcess(pid: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0 || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/**
 * Each process keeps its seat in a file named for its id. A new one takes over only the file of a process that has
 * ended, so two terminals on one machine can still play each other.
 */
export function seatFiles(folder: string, serverUrl: string, code: string | null): SeatMemory {
  const own = join(folder, `${process.pid}.json`);

  function load(): HeldSeat | null {
    const orphans = (attempt(() => readdirSync(folder)) ?? [])
      .filter((name) => !isOtherProcess(Number.parseInt(name, 10)))
      .map((name) => join(folder, name))
      .flatMap((file) => {
        const seat = attempt(() => seatFile.parse(JSON.parse(readFileSync(file, "utf8"))));
        if (seat && Date.now() - seat.savedMs < STALE_MS) return [{ file, ...seat }];
        attempt(() => rmSync(file));
        return [];
      });
    const [newest] = orphans
      .filter((seat) => seat.serverUrl === serverUrl && (code === null || seat.code === code))
      .sort((a, b) => b.savedMs - a.savedMs);
    if (!newest) return null;
    // Of two processes that start together, only one can rename it.
    const claim = () => {
      renameSync(newest.file, own);
      return newest;
    };
    return attempt(claim) ?? null;
  }

  function save(seat: HeldSeat | null): void {
    if (seat) attempt(() => writeAtomically(own, JSON.stringify({ serverUrl, ...seat, savedMs: Date.now() })));
    else attempt(() => rmSync(own));
  }

  return { load, save };
}
