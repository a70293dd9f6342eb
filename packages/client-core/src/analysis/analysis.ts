import { hintFor, type ReviewProgress, review } from "@wellduel/analysis";
import { readReplay, verifyInSteps } from "@wellduel/protocol/replay";
import type { AnalysisReply, AnalysisRequest } from "./messages.ts";

/** Progress is sent this many times, and whenever the findings change. Each may redraw a screen. */
const PROGRESS_STEPS = 50;

const stepOf = ({ done }: ReviewProgress) => Math.floor(done * PROGRESS_STEPS);

/** The worker's side of a channel: one hint, or one review. */
export class Analysis {
  #steps: Iterator<ReviewProgress, void> | undefined;
  #sent: ReviewProgress | undefined;

  /** A review does at least one step, and goes on until `isOutOfTime` says so. */
  async answer(request: AnalysisRequest, isOutOfTime: () => boolean): Promise<AnalysisReply> {
    try {
      if (request.type === "hint") return { type: "hint", line: hintFor(request.board) };
      if (request.type === "review")
        this.#steps = review(verifyInSteps(await readReplay(request.replay)), request.seat);
      return this.#advance(isOutOfTime);
    } catch {
      // A damaged replay. Whoever asks has opened the same file to watch it, and has been told the cause there.
      return { type: "failed" };
    }
  }

  #advance(isOutOfTime: () => boolean): AnalysisReply {
    for (let step = this.#steps?.next(); step?.value; step = this.#steps?.next()) {
      const [progress, sent] = [step.value, this.#sent];
      if (!progress.isFinished && !isOutOfTime()) continue;
      if (sent && stepOf(sent) === stepOf(progress) && sent.findings === progress.findings)
        return { type: "progress", progress: null };
      this.#sent = progress;
      return { type: "progress", progress };
    }
    return { type: "failed" };
  }
}

/** How long a worker that has one analysis to itself works between replies. */
const OWN_WORKER_MS = 100;

/** The message handler of such a worker. */
export function analysisWorker(now: () => number, reply: (reply: AnalysisReply) => void) {
  const analysis = new Analysis();
  return (request: AnalysisRequest): void => {
    const deadlineMs = now() + OWN_WORKER_MS;
    analysis.answer(request, () => now() > deadlineMs).then(reply);
  };
}
