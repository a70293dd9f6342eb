import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@wellduel/protocol";
import { DATABASE_FILE } from "@wellduel/server/storage";
import Libsql from "libsql";
import * as z from "zod/mini";
import type { Counts } from "./greedy.ts";

const DAY_MS = 24 * 60 * 60_000;
/** Longer than a countdown, so that a row which stores a match after each one is seen to. */
const WINDOW_MS = 3500;
const MOST_WINDOWS = 3;

/** By the error that says that one is spent: how many times over an address gets it again in a day. */
const REFILLS_A_DAY: Readonly<Record<string, number>> = {
  too_many_profiles: DAY_MS / 60_000 / LIMITS.profilesPerAddress,
};

/**
 * `pages` is the database's size without its free pages. It reads through the write-ahead log, whose file is reused.
 * `kept` is finer, for a rate: the bytes in use, but for open rooms, whose number is bounded, and the bystander's log.
 */
const QUERY = `select
  (select sum(pgsize) from dbstat) as pages,
  (select sum(payload) from dbstat where name not like '%live\\_%' escape '\\')
    + (select total(length(batch)) from live_log where code != ?) as kept`;
const size = z.object({ pages: z.number(), kept: z.number() });
type Size = z.infer<typeof size>;

export interface DiskGrowth {
  /** In the run. */
  readonly onceBytes: number;
  /** In each day after that. */
  readonly dailyBytes: number;
}

/** Watches a running server's database from now on. */
export function watchDisk(data: string, bystanderRoom: string) {
  const database = new Libsql(join(data, DATABASE_FILE), { timeout: 5000 });
  const read = () => size.parse(database.prepare(QUERY).all(bystanderRoom)[0]);
  const first = read();
  const grown = (last: Size) => Math.max(0, last.pages - first.pages);

  return {
    hasGrown: () => read().kept > first.kept,
    close: () => database.close(),

    /** The load must still be running. Where it stores things, this waits to see whether it goes on doing so. */
    async growth(isWriting: boolean, counts: () => Promise<Counts>): Promise<DiskGrowth> {
      let [last, dailyBytes] = [read(), 0];
      for (let window = 0; isWriting && window < MOST_WINDOWS; window++) {
        const [before, startMs] = [last, performance.now()];
        await sleep(WINDOW_MS);
        last = read();
        const keptBytes = Math.max(0, last.kept - before.kept);
        dailyBytes = (keptBytes * DAY_MS) / (performance.now() - startMs);
        // An allowance may refill too slowly to show in a window. Its rate counts once the server has enforced it.
        const refills = Math.max(0, ...Object.keys((await counts()).refusals).map((code) => REFILLS_A_DAY[code] ?? 0));
        if (refills > 0 && keptBytes === 0) dailyBytes = grown(last) * refills;
        if (keptBytes === 0) break;
      }
      return { onceBytes: grown(last), dailyBytes };
    },
  };
}
