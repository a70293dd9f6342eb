import type { Cancel } from "@wellduel/protocol";
import type { AnalysisFailure, Analyst } from "./analyst.ts";
import type { AnalysisReply, AnalysisRequest, OpenChannel } from "./messages.ts";

/** Opens a channel for each review or hint, and closes it when that ends or is cancelled. */
export function analystOver(open: OpenChannel): Analyst {
  function start(
    request: AnalysisRequest,
    onReply: (reply: AnalysisReply) => void,
    onFailure: (failure: AnalysisFailure) => void,
  ): Cancel {
    let isOpen = true;
    const close = () => {
      if (isOpen) channel.close();
      isOpen = false;
    };
    const channel = open((reply) => {
      if (!isOpen) return;
      if (reply.type === "progress" && !reply.progress?.isFinished) channel.send({ type: "continue" });
      else close();
      if (reply.type === "failed") onFailure("failed");
      else onReply(reply);
    });
    channel.send(request);
    return close;
  }
  return {
    review: (replay, seat, onProgress, onFailure) =>
      start(
        { type: "review", replay, seat },
        (reply) => reply.type === "progress" && reply.progress && onProgress(reply.progress),
        onFailure,
      ),
    hint: (board, onLine, onFailure) =>
      start(
        // Only `motion` is changed in place.
        { type: "hint", board: { ...board, motion: { ...board.motion } } },
        (reply) => reply.type === "hint" && onLine(reply.line),
        onFailure,
      ),
  };
}
