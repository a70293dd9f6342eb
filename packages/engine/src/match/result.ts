export const RESULT_REASONS = ["topout", "forfeit", "disconnect", "time", "goal", "abandoned", "error"] as const;
export type ResultReason = (typeof RESULT_REASONS)[number];

export interface Result {
  /** The lowest seat of the side that won. */
  readonly winner: number | null;
  readonly reason: ResultReason;
}
