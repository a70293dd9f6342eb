import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** Both halves of the young heap. V8's own limit is twice this, which saves a little CPU for much memory. */
const YOUNG_BYTES = 16 * 1024 * 1024;
const CHECK_MS = 250;

/**
 * Trades some CPU for memory. Without any one of these three settings, a match takes 20% to 35% more resident memory.
 * Call it once everything is loaded: changing flags invalidates the compiled code that Node ships for its own modules.
 */
export function keepHeapSmall(): void {
  // Otherwise V8 mistakes a match's short-lived objects for long-lived ones, and allocates them in the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // By default the old heap may grow to four times its live size between collections.
  setFlagsFromString("--heap-growing-percent=20");
  // The young heap's limit is fixed before any script runs, but how fast it grows is not.
  let growth = 2;
  setInterval(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    const wanted = (young?.space_size ?? 0) >= YOUNG_BYTES ? 1 : 2;
    if (wanted !== growth) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    growth = wanted;
  }, CHECK_MS).unref();
}
