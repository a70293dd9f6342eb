import { type Cell, FRAMES_PER_SECOND, type Key, type Kind } from "../units.ts";

export const SPINS = ["none", "mini", "full"] as const;
export type Spin = (typeof SPINS)[number];

export const MODES = ["marathon", "sprint", "score", "dig"] as const;
export type Mode = (typeof MODES)[number];

/**
 * `bag`: each kind once, shuffled. `doubleBag`: each twice. `random`: any kind. `kind`: any kind, then one of its facings.
 * `shape`: any facing of any kind.
 */
export const DEALS = ["bag", "doubleBag", "random", "kind", "shape"] as const;

/** `oneHole`: one for all the rows that are sent together. `messy`: one for each attack, which may move from row to row. */
export const GARBAGE_ROWS = ["oneHole", "messy", "scattered"] as const;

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

/** A quantity that starts to grow at a frame. */
export interface Rise {
  readonly fromFrame: number;
  readonly millionthsPerSecond: number;
  /** In practice, it stays as it was on this frame. */
  readonly heldAtFrame?: number | undefined;
}

/** How much it has grown by this frame, in millionths. */
export function risen(rise: Rise | undefined, frame: number): number {
  if (!rise) return 0;
  const frames = Math.max(0, (rise.heldAtFrame ?? frame) - rise.fromFrame);
  return Math.floor((frames * rise.millionthsPerSecond) / FRAMES_PER_SECOND);
}

/** What a lock is worth, in rows sent or in points. */
export interface ClearTable {
  /** By spin, then by lines cleared. A spin that is not listed counts as a plain clear. */
  readonly clears: Readonly<Record<Spin, readonly number[]>>;
  readonly allClear: number | null;
}

/** An optional rule is off where it is absent, as it is in the replays that were stored before it existed. */
export interface RuleSet {
  readonly shapes: Readonly<Record<Kind, Shape>>;
  readonly deal: (typeof DEALS)[number];
  readonly preview: number;
  readonly keys: readonly Key[];
  readonly ghost: boolean;
  readonly fallsAtSpawn: boolean;
  /** The time that a row takes, by level from 1. Later levels keep the last. */
  readonly rowMicroseconds: readonly number[];
  /** In rows a frame, on top of the level's. */
  readonly gravityRise?: Rise | undefined;
  readonly levels: { readonly solo: Progression | null; readonly versus: Progression | null };
  /** Without one, a piece locks when gravity or a soft-drop press cannot move it down. */
  readonly lockDelay: { readonly frames: number; readonly resets: number; readonly guardFrames: number } | null;
  /** The kind whose spins are judged by their corners, if any. */
  readonly spins: Kind | null;
  /** Any other turn that leaves a piece unable to move is a mini, and only a downward kick makes a mini full. */
  readonly allSpins?: boolean | undefined;
  readonly score: ClearTable & {
    readonly timesLevel: boolean;
    readonly backToBackPercent: number;
    readonly comboStep: number;
    readonly softRow: number;
    readonly hardRow: number;
  };
  readonly attack: ClearTable & {
    /** An all clear is difficult, and is a further attack. Otherwise it takes the place of the clear's own. */
    readonly allClearAdds?: boolean | undefined;
    readonly backToBack: number;
    /** A chain that is at least this long sends its length, less one, when it ends. */
    readonly surgeFrom?: number | undefined;
    /** By clearing locks in a row, from the first. Longer combos keep the last. */
    readonly combo: readonly number[];
    /** Each clearing lock directly before adds `percent`. `leastThousandths` is indexed like `combo`. */
    readonly comboMultiplier?: { readonly percent: number; readonly leastThousandths: readonly number[] } | undefined;
    /** Added when a four or a spin clears a row of garbage. */
    readonly garbageClear?: number | undefined;
    /** Of the multiplier on every attack, which starts at 1. */
    readonly rise?: Rise | undefined;
    readonly cancels: boolean;
  };
  readonly garbage: {
    /** `shifting` is a dig race's: one hole a row, never in the column of the row before. */
    readonly rows: (typeof GARBAGE_ROWS)[number] | "shifting";
    /** With `messy` rows: the chance that the hole moves from one row of an attack to the next. */
    readonly messPercent?: number | undefined;
    /** In place of `HORIZON_FRAMES`, and never less. */
    readonly delayFrames?: number | undefined;
    /** On one board. Further rows are dropped. */
    readonly mostWaiting?: number | undefined;
    readonly rises: "onLock" | "whenDue";
    readonly mostAtOnce: number | null;
  };
  readonly topOut: {
    readonly tallestStack: number;
    readonly lockAboveVisible: boolean;
    /** After a clear, a piece whose spawn is blocked is lifted until it fits. */
    readonly clutch?: boolean | undefined;
  };
  readonly soloModes: readonly Mode[];
}
