import type { Spin } from "../rules/rule-set.ts";
import { FRAMES_PER_SECOND } from "../units.ts";

/** `spin` is a full spin, by its lines. Every mini that clears is one kind. */
export const CLEAR_KINDS = [
  "single",
  "double",
  "triple",
  "four",
  "mini",
  "spinSingle",
  "spinDouble",
  "spinTriple",
  "allClear",
] as const;
export type ClearKind = (typeof CLEAR_KINDS)[number];

const PLAIN_KINDS = ["single", "double", "triple", "four"] as const;
const SPIN_KINDS = ["spinSingle", "spinDouble", "spinTriple"] as const;

/** When a chart would have more points than this, its step doubles. */
export const MOST_CHART_POINTS = 24;

/** A running total, as it stood after each whole step of time. */
export interface Chart {
  readonly stepFrames: number;
  readonly totals: readonly number[];
}

/** What a board's clears have come to, for its result. No rule reads it. It is replaced, never changed in place. */
export interface Tally {
  /** Waiting rows that its attacks removed. */
  readonly cancelled: number;
  readonly bestCombo: number;
  readonly bestChain: number;
  /** An all clear also counts as the clear that it was. */
  readonly clears: Readonly<Partial<Record<ClearKind, number>>>;
  readonly chart: Chart;
}

export const EMPTY_TALLY: Tally = {
  cancelled: 0,
  bestCombo: 0,
  bestChain: 0,
  clears: {},
  chart: { stepFrames: FRAMES_PER_SECOND, totals: [] },
};

/** The chart up to this frame, where the total has been `total` since its last point. Its step depends on the frame alone. */
export function chartUpTo(chart: Chart, frame: number, total: number): Chart {
  let { stepFrames, totals } = chart;
  for (; frame >= (MOST_CHART_POINTS + 1) * stepFrames; stepFrames *= 2)
    totals = totals.filter((_, index) => index % 2 === 1);
  const length = Math.floor(frame / stepFrames);
  if (length <= totals.length) return totals === chart.totals ? chart : { stepFrames, totals };
  return { stepFrames, totals: Array.from({ length }, (_, index) => totals[index] ?? total) };
}

interface Counted {
  readonly lines: number;
  readonly spin: Spin;
  readonly allClear: boolean;
  readonly combo: number;
  readonly chain: number;
  readonly cancelled: number;
}

export function withClear(
  tally: Tally,
  chart: Chart,
  { lines, spin, allClear, combo, chain, cancelled }: Counted,
): Tally {
  const kind = spin === "mini" ? "mini" : ((spin === "full" ? SPIN_KINDS : PLAIN_KINDS)[lines - 1] ?? "four");
  const clears = { ...tally.clears, [kind]: (tally.clears[kind] ?? 0) + 1 };
  if (allClear) clears.allClear = (clears.allClear ?? 0) + 1;
  return {
    cancelled: tally.cancelled + cancelled,
    bestCombo: Math.max(tally.bestCombo, combo),
    bestChain: Math.max(tally.bestChain, chain),
    clears,
    chart,
  };
}
