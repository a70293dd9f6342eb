import type { Cancel } from "@wellduel/protocol";
import type { AnalysisFailure, Analyst, Finding, ReviewProgress } from "../analysis/analyst.ts";

const NOT_STARTED: ReviewProgress = { done: 0, isFinished: false, placements: 0, judged: 0, mistakes: 0, findings: [] };

const wholePercent = ({ done }: ReviewProgress) => Math.floor(100 * done);

/** The review of one board of a replay, from its start until it finishes, fails or is stopped. */
export class Review {
  #status: "running" | "finished" | "stopped" | AnalysisFailure = "running";
  #progress = NOT_STARTED;
  readonly #cancel: Cancel;

  constructor(analyst: Analyst, replay: Uint8Array, seat: number, onChange: () => void) {
    const onProgress = (progress: ReviewProgress) => {
      this.#progress = progress;
      if (progress.isFinished) this.#status = "finished";
      onChange();
    };
    this.#cancel = analyst.review(replay, seat, onProgress, (failure) => {
      this.#status = failure;
      onChange();
    });
  }

  get status() {
    return this.#status;
  }

  get progress(): ReviewProgress {
    return this.#progress;
  }

  get percent(): number {
    return wholePercent(this.#progress);
  }

  /** The costliest first. */
  get findings(): readonly Finding[] {
    return this.#progress.findings;
  }

  /** What was found so far is kept. */
  stop(): void {
    if (this.#status !== "running") return;
    this.#status = "stopped";
    this.#cancel();
  }
}
