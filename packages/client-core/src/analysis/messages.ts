import type { Line, ReviewProgress } from "@wellduel/analysis";
import type { Board } from "@wellduel/engine";

/** Each gets one reply. A review does a little of its work for each, so that a thread can be shared. */
export type AnalysisRequest =
  | { readonly type: "hint"; readonly board: Board }
  | { readonly type: "review"; readonly replay: Uint8Array; readonly seat: number }
  | { readonly type: "continue" };

export type AnalysisReply =
  | { readonly type: "hint"; readonly line: Line | null }
  /** Null if there is nothing new to show. */
  | { readonly type: "progress"; readonly progress: ReviewProgress | null }
  | { readonly type: "failed" };

/** The way to one `Analysis`, wherever it runs. */
interface AnalysisChannel {
  send(request: AnalysisRequest): void;
  close(): void;
}

/** The channel never replies before `send` returns. */
export type OpenChannel = (onReply: (reply: AnalysisReply) => void) => AnalysisChannel;
