import type { Cell, Key, Kind } from "../units.ts";

export const SPINS = ["none", "mini", "full"] as const;
export type Spin = (typeof SPINS)[number];

export const MODES = ["marathon", "sprint", "score"] as const;
export type Mode = (typeof MODES)[number];

/** The offsets that a turn tries, in order, by the facing it leaves and then by clockwise quarter turns less one. */
export type KickTable = readonly (readonly (readonly Cell[])[])[];

export interface Shape {
  /** Cells about the piece's origin, in clockwise order. A kind with no facings is never dealt. */
  readonly facings: readonly (readonly Cell[])[];
  readonly kicks: KickTable;
}

/** The first level is gained when the measure reaches `first`, and one more with each further `every`. */
export interface Progression {
  readonly by: "frame" | "lines" | "score";
  readonly first: number;
  readonly every: number;
}

/** What a lock is worth, in rows sent or in points. */
export interface ClearTable {
  /** By spin, then by lines cleared. */
  readonly clears: Readonly<Record<Spin, readonly number[]>>;
  readonly allClear: number | null;
}

export interface RuleSet {
  readonly shapes: Readonly<Record<Kind, Shape>>;
  /** `bag`: each kind once, shuffled. `kind`: a kind, then one of its facings. `shape`: any facing of any kind. */
  readonly deal: "bag" | "kind" | "shape";
  readonly preview: number;
  readonly keys: readonly Key[];
  readonly ghost: boolean;
  readonly fallsAtSpawn: boolean;
  /** The time that a row takes, by level from 1. Later levels keep the last. */
  readonly rowMicroseconds: readonly number[];
  readonly levels: { readonly solo: Progression | null; readonly versus: Progression | null };
  /** Without one, a piece locks when gravity or a soft-drop press cannot move it down. */
  readonly lockDelay: { readonly frames: number; readonly resets: number; readonly guardFrames: number } | null;
  /** The kind that can score spins, if any. */
  readonly spins: Kind | null;
  readonly score: ClearTable & {
    readonly timesLevel: boolean;
    readonly backToBackPercent: number;
    readonly comboStep: number;
    readonly softRow: number;
    readonly hardRow: number;
  };
  readonly attack: ClearTable & {
    readonly backToBack: number;
    /** By clearing locks in a row, from the first. Longer combos keep the last. */
    readonly combo: readonly number[];
    readonly cancels: boolean;
  };
  readonly garbage: {
    readonly rows: "oneHole" | "scattered";
    readonly rises: "onLock" | "whenDue";
    readonly mostAtOnce: number | null;
  };
  readonly topOut: { readonly tallestStack: number; readonly lockAboveVisible: boolean };
  readonly soloModes: readonly Mode[];
}
