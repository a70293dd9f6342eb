import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { growthPercent, isFragmented, RECENT_MS } from "./old-heap.ts";

/** Each of the young heap's two halves. V8's own limit is at least twice this, which saves a little CPU for much memory. */
const YOUNG_HALF_BYTES = 8 * 1024 * 1024;
const CHECK_MS = 250;

const spaceNamed = (name: string) => getHeapSpaceStatistics().find(({ space_name }) => space_name === name);

/** The young heap's limit is fixed before any script runs, but how fast it grows is not. */
function holdYoungHeap(): void {
  const young = spaceNamed("new_space");
  // Not `space_size`, which in newer versions of Node counts only the pages that are in use at the moment.
  const halfBytes = young ? young.space_used_size + young.space_available_size : 0;
  // Set every time, since Node 20 puts it back to 2 whenever a thread starts.
  setFlagsFromString(`--semi-space-growth-factor=${halfBytes * 2 <= YOUNG_HALF_BYTES ? 2 : 1}`);
}

const recentUsedBytes: number[] = [];

function holdOldHeap(): void {
  const { space_size: sizeBytes = 0, space_used_size: usedBytes = 0 } = spaceNamed("old_space") ?? {};
  recentUsedBytes.push(usedBytes);
  if (recentUsedBytes.length > RECENT_MS / CHECK_MS) recentUsedBytes.shift();
  // By default it may grow to four times its live size between collections.
  setFlagsFromString(`--heap-growing-percent=${growthPercent(recentUsedBytes)}`);
  // What lasts, such as a room, ends up scattered among what does not, and the gaps between are too small to use again.
  // V8 usually compacts only pages that are mostly empty, so the heap would grow to twice its need. With this flag a
  // collection also compacts fuller pages, up to 12 MB of them. That takes longer, so it is set only while there is need.
  setFlagsFromString(isFragmented(sizeBytes, usedBytes) ? "--optimize-for-size" : "--no-optimize-for-size");
}

/** Only a context that is made while the flag is set has `gc`. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  setFlagsFromString("--no-expose-gc");
}

/**
 * Trades some CPU for memory. docs/performance.md has what each setting is worth.
 * Call it after the imports, since changing flags invalidates the compiled code that Node ships for its own modules,
 * but before setting up a server, which is enough work to grow the young heap past its size here.
 */
export function keepHeapSmall(): void {
  // Otherwise V8 mistakes a match's short-lived objects for long-lived ones, and allocates them in the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  holdOldHeap();
  holdYoungHeap();
  // Each full collection sets the size at which the next starts, and the last one went by the default.
  collectGarbage();
  setInterval(() => {
    holdYoungHeap();
    holdOldHeap();
  }, CHECK_MS).unref();
  process.on("worker", (worker) => worker.once("online", holdYoungHeap));
}
