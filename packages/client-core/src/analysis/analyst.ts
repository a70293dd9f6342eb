import type { Line, ReviewProgress } from "@wellduel/analysis";
import type { Board } from "@wellduel/engine";
import type { Cancel } from "@wellduel/protocol";

export type { Finding, Line, Play, Reason, ReviewProgress } from "@wellduel/analysis";

/**
 * `busy`: the server is reviewing all that it may. `limit`: this player or address has used its share for now.
 * `failed`: the worker did not load or crashed, or the replay is damaged. `i18n/analysis-texts.ts` has their words.
 */
export type AnalysisFailure = "busy" | "limit" | "failed";

/** Searches away from the thread that draws. It never replies before it returns, nor after a cancel or a failure. */
export interface Analyst {
  /** Takes a replay file's bytes. The last progress has `isFinished`. */
  review(
    replay: Uint8Array,
    seat: number,
    onProgress: (progress: ReviewProgress) => void,
    onFailure: (failure: AnalysisFailure) => void,
  ): Cancel;
  /** The best move from where the board's piece is, or null if it has none. The board is copied at once. */
  hint(board: Board, reply: (line: Line | null) => void, onFailure: (failure: AnalysisFailure) => void): Cancel;
}
