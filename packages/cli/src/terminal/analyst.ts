import { analystOver } from "@wellduel/client-core";

/** Each review or hint has a thread of its own, so a cancel stops it at once. */
export const analyst = analystOver((onReply) => {
  const fail = () => onReply({ type: "failed" });
  const started = import("./analysis-thread.ts").then(({ analysisThread }) =>
    analysisThread().on("message", onReply).on("error", fail),
  );
  return {
    send: (request) => void started.then((thread) => thread.postMessage(request)).catch(fail),
    close: () => void started.then((thread) => thread.terminate()).catch(fail),
  };
});
