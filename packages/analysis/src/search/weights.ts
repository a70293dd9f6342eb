import attacking from "./attacking-weights.json" with { type: "json" };
import chaining from "./chaining-weights.json" with { type: "json" };

/** What each feature of a board, and each outcome of a lock, is worth. evaluate.ts defines them. */
export type Weights = Readonly<typeof chaining>;

/** Builds fours and T-spins. `npm run tune` writes these. */
export const ATTACKING: Weights = { ...attacking, spinRow: 0, combo: 0, chainLink: 0, surgeRow: 0, mostSurgeRows: 0 };

/** Keeps a chain going with spins of every piece, and saves up its surge. `npm run tune -- --rules league` writes these. */
export const CHAINING: Weights = { ...ATTACKING, ...chaining };

/** Keeps the stack low and clean, and takes any line that comes. */
export const TIDY: Weights = {
  ...ATTACKING,
  height: -20,
  cavity: -260,
  overhang: -220,
  bumpiness: -28,
  bumpinessSquared: -4,
  wellDepth: 0,
  wellAtSide: 0,
  slotEmpty: 0,
  slotSingle: 0,
  slotDouble: 0,
  backToBack: 0,
  heldSpinner: 0,
  attack: 60,
  plainClear: 0,
  plainLine: 20,
  wastedSpinner: 0,
};
