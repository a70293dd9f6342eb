import { setFlagsFromString } from "node:v8";

/**
 * Matches make a steady stream of objects that live for a few hundred milliseconds. Left to itself, V8 takes them for
 * long-lived, puts them straight into the old heap, and lets that grow to four times what is in use between collections.
 * Call it once everything is loaded: a change of flags voids the compiled code that Node ships for its own modules.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
  setFlagsFromString("--heap-growing-percent=30");
}
