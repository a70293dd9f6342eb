import { parentPort } from "node:worker_threads";
import { analysisWorker } from "@wellduel/client-core/analysis";

parentPort?.on(
  "message",
  analysisWorker(
    () => performance.now(),
    (reply) => parentPort?.postMessage(reply),
  ),
);
