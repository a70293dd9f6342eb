import type { PairingSource } from "./view.ts";

interface Draw {
  readonly entrants: readonly unknown[];
  readonly pairings: readonly { readonly sources: readonly PairingSource[] }[];
}

/** By pairing: its sources, with byes looked through. Null is a side that nobody will ever fill, which makes the pairing a bye. */
export function sourcesPastByes({ entrants, pairings }: Draw): (PairingSource | null)[][] {
  const all: (PairingSource | null)[][] = [];
  function resolved(source: PairingSource): PairingSource | null {
    if (source.from === "seed") return source.index < entrants.length ? source : null;
    const earlier = all[source.index];
    if (!earlier?.includes(null)) return source;
    return source.from === "winner" ? (earlier.find((each) => each !== null) ?? null) : null;
  }
  for (const { sources } of pairings) all.push(sources.map(resolved));
  return all;
}
