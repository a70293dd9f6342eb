import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@wellduel/protocol";
import { DATABASE_FILE } from "@wellduel/server/storage";
import Libsql from "libsql";
import * as z from "zod/mini";
import type { Counts } from "./greedy.ts";
import type { Row } from "./row.ts";

const DAY_SECONDS = 24 * 60 * 60;
/** Longer than a countdown, so that a row which stores a match after each one is seen to. */
const WINDOW_MS = 3500;
/** To wait for the growth to stop: in a row that sets out to spend an allowance, and in any other. */
const MOST_WINDOWS = { spending: 50, other: 6 };

const { storedBytesPerAddress: stored, profilesPerAddress } = LIMITS;
/** By the error that says that an allowance is spent: how many times over an address gets it again in a day. */
const REFILLS_A_DAY = {
  address_storage_limit: (stored.perSecond * DAY_SECONDS) / stored.burst,
  too_many_profiles: DAY_SECONDS / 60 / profilesPerAddress,
};

/**
 * `pages` is the database's size without its free pages. It reads through the write-ahead log, whose file is reused.
 * `kept` is finer, for a rate: the bytes in use, without open rooms, whose number is bounded, or the bystander's log.
 */
const QUERY = `select
  (select sum(pgsize) from dbstat) as pages,
  (select sum(pgsize) from dbstat where name like '%live_rooms%') as roomPages,
  (select sum(payload) from dbstat where name not like '%live\\_%' escape '\\')
    + (select total(length(batch)) from live_log where code != ?) as kept,
  (select count(*) from matches) as matches`;
const size = z.object({ pages: z.number(), roomPages: z.number(), kept: z.number(), matches: z.number() });
type Size = z.infer<typeof size>;

export interface DiskGrowth {
  /** In the run. */
  readonly onceBytes: number;
  /** In each day after that. */
  readonly dailyBytes: number;
  /** The error with which the server stopped the growth. Without one, the day's figure is the last window's rate. */
  readonly stoppedBy?: string;
  /** Matches were still being stored in the last window. */
  readonly storesMatches?: boolean;
  /** These figures are those of another row, which spent the allowance that this one draws on. */
  readonly isBorrowed?: boolean;
}

/** An allowance refills too slowly to show in a window, so its rate is used, once the server has been seen to enforce it. */
export function growthOf(first: Size, before: Size, last: Size, refusals: Counts["refusals"]): DiskGrowth {
  const onceBytes = Math.max(0, last.pages - first.pages);
  const storesMatches = last.matches > before.matches;
  const keptBytes = Math.max(0, last.kept - before.kept);
  const spent = Object.entries(REFILLS_A_DAY).find(([code]) => code in refusals);
  // A window may hold one match or profile that the refill paid for, but no more.
  if (spent && keptBytes < 2 * LIMITS.messageBytes) {
    const lastingBytes = Math.max(0, onceBytes - (last.roomPages - first.roomPages));
    return { onceBytes, dailyBytes: lastingBytes * spent[1], stoppedBy: spent[0] };
  }
  return { onceBytes, dailyBytes: (keptBytes * DAY_SECONDS * 1000) / WINDOW_MS, storesMatches };
}

/** Watches a running server's database from now on. */
export function watchDisk(data: string, bystanderRoom: string) {
  const database = new Libsql(join(data, DATABASE_FILE), { timeout: 5000 });
  const read = () => size.parse(database.prepare(QUERY).all(bystanderRoom)[0]);
  const first = read();

  return {
    hasGrown: () => read().kept > first.kept,
    close: () => database.close(),

    /** The load must still be running. Where it stores things, this waits to see whether it goes on doing so. */
    async growth(isWriting: boolean, row: Row, counts: () => Counts): Promise<DiskGrowth> {
      const windows = row.spendsStorage ? MOST_WINDOWS.spending : isWriting ? MOST_WINDOWS.other : 0;
      let last = read();
      let growth = growthOf(first, last, last, {});
      for (let window = 0; window < windows; window++) {
        const before = last;
        await sleep(WINDOW_MS);
        last = read();
        growth = growthOf(first, before, last, counts().refusals);
        const isSettled = growth.dailyBytes === 0 || growth.storesMatches || row.plays;
        if (growth.stoppedBy || (isSettled && !row.spendsStorage)) break;
      }
      return growth;
    },
  };
}
