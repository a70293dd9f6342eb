import { hasManySeats, type Match, type MatchTimeline, VISIBLE_ROWS } from "@wellduel/engine";

const PLOT_POINTS = 240;

/** A match at a glance, sampled at even steps from start to end: one board's, or with many seats the whole field's. */
export interface Plot {
  /** The stack's. For a field, the part of it that is still in play, with all of it as a full well. */
  readonly heights: readonly number[];
  /** Rows of attack since the sample before. For a field, the boards that ended. */
  readonly attacks: readonly number[];
}

const increases = (totals: readonly number[]) => totals.map((total, point) => total - (totals[point - 1] ?? 0));

export function plotsOf({ rules, standings: { playing } }: Match, timeline: MatchTimeline, frames: number): Plot[] {
  const samples = Array.from({ length: PLOT_POINTS + 1 }, (_, point) => Math.round((point * frames) / PLOT_POINTS));
  if (hasManySeats(rules.seats)) {
    const ended = samples.map((frame) => playing.filter(({ end }) => end && end.frame <= frame).length);
    return [{ heights: ended.map((count) => VISIBLE_ROWS * (1 - count / playing.length)), attacks: increases(ended) }];
  }
  return playing.map(({ seat }) => {
    const boards = samples.map((frame) => timeline.at(seat, frame));
    return {
      heights: boards.map(({ stack }) => stack.rows.length),
      attacks: increases(boards.map(({ attack }) => attack)),
    };
  });
}
