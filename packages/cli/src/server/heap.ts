import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** Both halves of the young heap. V8's own limit is twice this, which saves a little CPU for much memory. */
const YOUNG_BYTES = 16 * 1024 * 1024;
const CHECK_MS = 250;

/**
 * Matches make a steady stream of objects that live for a few hundred milliseconds. Left to itself, V8 takes them for
 * long-lived, puts them straight into the old heap, and lets that grow to four times what is in use between collections.
 * Call it once everything is loaded: a change of flags voids the compiled code that Node ships for its own modules.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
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
